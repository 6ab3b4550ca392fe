import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { scratch, writeFiles } from "../support/machine.js";
import { livingWith, PATIENCE, sleeper } from "../support/processes.js";
import { openPlace } from "./sandbox-place.js";

afterEach(() => vi.unstubAllEnvs());

function putOnPath(...folders) {
  vi.stubEnv("PATH", [...folders, process.env.PATH].join(":"));
}

function writeProgram(folder, name, script) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

async function sandboxed(script, options) {
  return (await openPlace(options)).sh(script);
}

describe("what a command sees", () => {
  it("is a clean environment, with only the variables that the config names", async () => {
    vi.stubEnv("GITHUB_TOKEN", "dummy-token");
    vi.stubEnv("DATABASE", "named");

    const { stdout } = await sandboxed("cat /proc/[0-9]*/environ | tr '\\0' '\\n'", {
      config: "env: [DATABASE]",
    });

    expect(stdout.split("\n")).toEqual(expect.arrayContaining(["DATABASE=named", "CI=true"]));
    expect(stdout).not.toContain("dummy-token");
  });

  it("is an empty home, and none of the runner's files", async () => {
    const runner = scratch();
    writeFiles(runner, { "home/.npmrc": "secret", "work/event.json": "secret" });
    vi.stubEnv("HOME", join(runner, "home"));

    const { stdout } = await sandboxed(`ls -A ~; ls -A ${runner} || echo hidden`);

    expect(stdout).toBe("hidden\n");
  });

  it("is a toolchain in the user's home, but nothing that lies beside it", async () => {
    const home = scratch();
    writeFiles(home, { ".tool/lib/data": "works\n", ".tool/credentials": "", "notes/diary": "" });
    writeProgram(join(home, ".tool/bin"), "real", `cat ${home}/.tool/lib/data`);
    mkdirSync(join(home, "links"));
    symlinkSync(join(home, ".tool/bin/real"), join(home, "links/tool"));
    symlinkSync(join(home, "notes"), join(home, "links/notes"));
    vi.stubEnv("HOME", home);
    putOnPath(join(home, "links"), home, join(home, "notes/diary"), join(home, "missing"));

    const { stdout } = await sandboxed(`tool; cd ${home}; find . -type f | sort`);

    expect(stdout).toBe("works\n./.tool/bin/real\n./.tool/lib/data\n");
  });

  it("is not a closed folder, even if that is on PATH", async () => {
    const repository = scratch();
    writeFiles(repository, { "holdout.js": "" });
    putOnPath(repository);
    const list = `ls ${repository}`;

    expect(await sandboxed(list)).toMatchObject({ stdout: "holdout.js\n" });
    expect(await sandboxed(list, { closed: [repository] })).toMatchObject({ stdout: "" });
  });

  it("of /etc is what programs need, and no password", async () => {
    const { stdout } = await sandboxed(
      "ls /etc/shadow /etc/ssl/private; cat /etc/passwd /etc/os-release",
    );

    expect(stdout).not.toMatch(/^\/etc\//m);
    expect(stdout).toContain(":/ralph/home:");
    expect(stdout).toContain(readFileSync("/etc/os-release", "utf8"));
  });

  it("is its own processes alone, with no capability", async () => {
    const { stdout } = await sandboxed("echo /proc/[0-9]*; grep CapEff /proc/self/status");

    expect(stdout).toMatch(/^\/proc\/1 \/proc\/\d\nCapEff:\s0+\n$/);
  });
});

it("lets a command write its own folders and no other", async () => {
  const [tools, lent] = [scratch(), scratch()];
  putOnPath(tools);
  const place = await openPlace();
  const own = Object.values(place.inside);
  const others = ["/", "/usr", "/usr/bin", "/etc", "/dev", "/ralph", tools, lent];

  const { stdout } = await place.sh(
    `for f in ${[...own, ...others].join(" ")}; do [ -d $f ] || exit; [ -w $f ] && echo $f; done
     echo made > file; touch ${tools}/file ${lent}/file; echo end`,
    { readable: [lent] },
  );

  expect(stdout).toBe(`${own.join("\n")}\nend\n`);
  expect(readFileSync(join(place.outside.checkout, "file"), "utf8")).toBe("made\n");
  expect([tools, lent].some((folder) => existsSync(join(folder, "file")))).toBe(false);
});

describe("limits", () => {
  it.each([
    ["ends", "until [ -f go ]; do sleep 0.05; done", undefined],
    ["runs out of time", "sleep 100", "timed out after 3 s"],
  ])("leave nothing alive after a command that %s", async (_, wait, killed) => {
    const sleep = sleeper();
    const place = await openPlace();

    const running = place.sh(`(env -i setsid ${sleep} &); ${wait}`, { timeoutMs: 3000 });
    await expect.poll(() => livingWith(sleep), PATIENCE).toBe(1);
    writeFiles(place.outside.checkout, { go: "" });

    expect((await running).killed).toBe(killed);
    await expect.poll(() => livingWith(sleep), PATIENCE).toBe(0);
  });

  it("bound the memory of all processes together", async () => {
    const hold = "node -e 'b = Buffer.alloc(150e6, 1); setTimeout(() => b, 2000)'";
    const { sh } = await openPlace({ config: "limits: { memory: 300mb }" });

    expect(await sh(hold)).toMatchObject({ exitCode: 0 });
    expect(await sh(`${hold} & ${hold} & ${hold}; wait`)).toMatchObject({
      killed: "passed the memory limit of 300 MB",
    });
  });

  it("bound the number of processes", async () => {
    const { sh } = await openPlace({ config: "limits: { processes: 16 }" });

    const { killed } = await sh("for i in $(seq 30); do (setsid sleep 60 &); done; sleep 60");

    expect(killed).toBe("passed the limit of 16 processes");
  });

  const DISK = { config: "limits: { disk: 8mb }" };
  const PAST_DISK = "passed the disk limit of 8 MB";
  const fill = (file, megabytes) => `head -c ${megabytes}M /dev/urandom > ${file}`;

  it.each([
    ["its four folders together", `for f in . ~ /tmp /ralph/exchange; do ${fill("$f/a", 3)}; done`],
    ["empty files", "seq 3000 | xargs touch"],
    ["a file that it has deleted and holds open", `exec 3>a; rm a; head -c 12M /dev/urandom >&3`],
    ["a file that claims to be old", `${fill("a", 12)}; touch -d 2001-01-01 a`],
  ])("bound the disk that a command fills with %s", async (_, script) => {
    const { sh } = await openPlace(DISK);

    expect(await sh(`${script}; sleep 60`)).toMatchObject({ exitCode: null, killed: PAST_DISK });
  });

  it("hold neither old files, hard links nor another command's writes against a command", async () => {
    const [quiet, busy] = [await openPlace(DISK), await openPlace(DISK)];
    writeFiles(quiet.outside.home, { installed: "x".repeat(12e6) });

    const running = quiet.sh(
      `${fill("a", 4)}; ln a b; ln a c; until [ -f go ]; do sleep 0.05; done`,
    );
    const { killed } = await busy.sh(fill("a", 12));
    writeFiles(quiet.outside.checkout, { go: "" });

    expect([killed, (await running).killed]).toEqual([PAST_DISK, undefined]);
  });

  it("bound the size of a file", async () => {
    const place = await openPlace({ config: "limits: { file-size: 1mb }" });

    const { exitCode } = await place.sh("ulimit -f unlimited; head -c 3000000 /dev/zero > big");

    expect(exitCode).not.toBe(0);
    expect(statSync(join(place.outside.checkout, "big")).size).toBe(2 ** 20);
  });
});
