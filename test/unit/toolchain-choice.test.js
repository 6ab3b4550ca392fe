// What a repository gets on a machine whose programs are scripts that print a version.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { chooseToolchains } from "../../src/ecosystems/toolchains/choose.ts";
import { folderOf } from "../support/folder.js";
import { scratch, writeFiles } from "../support/machine.js";

const OF_THIS_MACHINE =
  /^(JAVA_HOME.*|.*_(ROOT|DIR|VERSION)|RUSTUP_.*|AGENT_TOOLS.*|VOLTA_HOME|PYTHON.*)$/;

let home;

function install(path, script = "") {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

const choose = (files, byCi = []) => chooseToolchains([folderOf(files)], byCi);
const NOTHING = { path: [], readable: [], install: [], chosen: [], missing: [] };

beforeEach(() => {
  home = realpathSync(scratch());
  for (const name of Object.keys(process.env)) {
    if (OF_THIS_MACHINE.test(name)) vi.stubEnv(name, undefined);
  }
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", `${home}/.pyenv/shims:${home}/bin`);
  vi.stubEnv("RUNNER_TOOL_CACHE", `${home}/cache`);
  install("bin/node", `pwd >${home}/asked; echo v20.20.2`);
});

afterEach(() => vi.unstubAllEnvs());

it("starts no program for a repository that asks for no version", async () => {
  expect(await choose({ "package.json": "{}" })).toMatchObject(NOTHING);
  expect(existsSync(`${home}/asked`)).toBe(false);
});

it("changes nothing when the default will do", async () => {
  install(".nvm/versions/node/v20.99.0/bin/node");

  const toolchains = await choose({ ".nvmrc": "20" });

  expect(toolchains).toMatchObject(NOTHING);
  expect(toolchains.variables).toEqual({});
});

it.each([
  ".nvm/versions/node/v22.1.0",
  ".local/share/fnm/node-versions/v22.1.0/installation",
  ".asdf/installs/nodejs/22.1.0",
  ".local/share/mise/installs/node/22.1.0",
  ".volta/tools/image/node/22.1.0",
])("takes the version in %s", async (folder) => {
  install(`${folder}/bin/node`);

  expect(await choose({}, [{ tool: "node", versions: ["22.x"], from: "ci.yml" }])).toMatchObject({
    path: [`${home}/${folder}/bin`],
    readable: [`${home}/${folder}`],
    chosen: ["ci.yml asks for Node 22.x, so Ralph uses 22.1.0."],
  });
});

it("names the version, the file and the step, when the tool cache has only half of it", async () => {
  install(`cache/node/22.1.0/${process.arch}/bin/node`);
  const root = folderOf({ "web/.node-version": "22" });

  expect(await chooseToolchains([root, root.open("web")], [])).toMatchObject({
    ...NOTHING,
    missing: [
      "web/.node-version asks for Node 22, which is not installed, so Ralph uses 20.20.2. " +
        "To install it, add this step to Ralph's workflow, ahead of Ralph's own: " +
        '- { uses: actions/setup-node@v5, with: { node-version: "22" } }',
    ],
  });
});

it("does not call a patch missing when its release is there", async () => {
  expect(await choose({ ".nvmrc": "20.20.0" })).toMatchObject({
    ...NOTHING,
    chosen: [".nvmrc asks for Node 20.20.0. Ralph uses 20.20.2, another build of that release."],
  });
});

it("takes the Java that a runner's variable names", async () => {
  install("jdk/bin/javac");
  writeFiles(home, { "jdk/release": 'JAVA_VERSION="99.0.1"' });
  vi.stubEnv("JAVA_HOME_99_X64", `${home}/jdk`);

  const { variables } = await choose({ ".java-version": "99" });

  expect(variables).toEqual({ JAVA_HOME: `${home}/jdk` });
});

it("keeps every Python that the file lists and pyenv has, and the default behind them", async () => {
  install(".pyenv/shims/python3", "echo Python 3.11.7");
  for (const name of ["3.11.7", "3.12.1", "pypy3.10"])
    install(`.pyenv/versions/${name}/bin/python3`);
  writeFiles(home, { ".pyenv/version": "3.11.7\n" });

  const { variables } = await choose({ ".python-version": "3.12\n3.5\npypy3.10\n" });

  expect(variables.PYENV_VERSION).toBe("pypy3.10:3.12.1:3.11.7");
});

it.each(["../../../secret", "/secret", "22/../../../../secret", "$(touch planted)", '22" } }'])(
  "takes %s as text",
  async (text) => {
    install("secret/bin/node");
    for (const program of ["rustup", "uv"]) install(`bin/${program}`);
    const version = text.replace(/^\//, `${home}/`);

    const toolchains = await choose({ ".nvmrc": version, "rust-toolchain": `x${version}` });

    expect(toolchains).toMatchObject({ path: [], readable: [], install: [] });
    expect(toolchains.variables).toEqual({});
    expect(toolchains.missing.map((sentence) => sentence.split("own: ")[1])).toEqual([
      '- { uses: actions/setup-node@v5, with: { node-version: "VERSION" } }',
      "- run: rustup toolchain install VERSION",
    ]);
  },
);

it.each([
  ["rustup", "rustc", { "rust-toolchain": "1.80.0" }],
  ["uv", "python3", { ".python-version": "3.12" }],
])("puts what %s downloads into the home folder's programs", async (installer, program, files) => {
  install(`download/${program}`, "echo downloaded");
  install(`bin/${installer}`, `echo ${home}/download/${program}`);
  const { install: commands } = await choose(files);

  const stdout = execFileSync("/bin/sh", ["-c", [...commands, program].join("\n")], {
    env: { HOME: home, PATH: `${home}/.local/bin:${home}/bin:/usr/bin:/bin` },
    encoding: "utf8",
  });

  expect(stdout).toMatch(/^downloaded$/m);
});
