// The toolchains of whoever runs the tests work in the sandbox.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { chooseToolchains } from "../../src/ecosystems/toolchains/choose.ts";
import { cleanEnvironment } from "../../src/sandbox/environment.ts";
import { folderOf } from "../support/folder.js";
import { openInProcess } from "../support/in-process.js";
import { scratch, writeFiles } from "../support/machine.js";
import { openPlace } from "./sandbox-place.js";

afterEach(() => vi.unstubAllEnvs());

/** Runs a command where a check would run, after setup. */
async function asCheck(files, command) {
  const { project, view } = await openInProcess(files, {}, "bubblewrap");
  return project.workspaces.use(view, async (checkOut) => {
    const { run, env } = await checkOut("check");
    return run({ argv: ["sh", "-c", command], env, timeoutMs: 60_000, readable: [] });
  });
}

it.each([
  ["node", { "a.js": "console.log(6 * 7)" }, "npm --version >&2 && node a.js"],
  ["python", { "a.py": "import ssl\nprint(6 * 7)" }, "python3 a.py"],
  ["go", { "a.go": "package main\nfunc main() { println(6 * 7) }" }, "go run a.go 2>&1"],
  [
    "cargo",
    {
      "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"',
      "src/main.rs": 'fn main() { println!("{}", 6 * 7) }',
    },
    "cargo run",
  ],
])("runs the user's %s", async (_, files, command) => {
  const place = await openPlace({ files });

  const { stdout, output } = await place.sh(command);

  expect(stdout, output).toBe("42\n");
});

it("gives the home folder to programs that ask the system for it, as Java does", async () => {
  const place = await openPlace();

  const { stdout, output } = await place.sh("node -p 'os.userInfo().homedir'");

  expect(stdout, output).toBe(`${place.inside.home}\n`);
});

it("runs a check under the Node that .node-version names, from the tool cache", async () => {
  const node = process.env.RALPH_TEST_NODE24;
  const version = execFileSync(node, ["-p", "process.versions.node"], { encoding: "utf8" }).trim();
  const cache = scratch();
  writeFiles(cache, { [`node/${version}/${process.arch}.complete`]: "" });
  symlinkSync(join(node, "../.."), join(cache, "node", version, process.arch));
  vi.stubEnv("RUNNER_TOOL_CACHE", cache);

  const { stdout, output } = await asCheck({ ".node-version": version }, "node --version");

  expect(stdout, output).toBe(`v${version}\n`);
});

it.each([
  [
    { "rust-toolchain.toml": '[toolchain]\nchannel = "1.31.1"' },
    "cargo --version",
    /rust-toolchain.toml asks for Rust 1.31.1, .*run: rustup toolchain install 1.31.1$/,
  ],
  [
    { ".python-version": "3.1.4" },
    "python3 --version && uv venv",
    /.python-version asks for Python 3.1.4, .*python-version: "3.1.4"/,
  ],
  [
    { "go.mod": "module a\ngo 1.21\ntoolchain go1.99.0\n" },
    "go list -m",
    /go.mod asks for Go 1.99.0 or newer, .*go-version: "1.99.0"/,
  ],
])("goes on with the default, and names the step, for %j", async (files, command, sentence) => {
  const toolchains = await chooseToolchains([folderOf(files)], []);
  const place = await openPlace({ files });
  const env = {
    ...cleanEnvironment(place.inside, [], toolchains.path),
    ...toolchains.variables,
    // With no network, no download can work.
    UV_OFFLINE: "1",
  };

  const { exitCode, output } = await place.sh([...toolchains.install, command].join("\n"), { env });

  expect(exitCode, output).toBe(0);
  expect(toolchains.missing).toEqual([expect.stringMatching(sentence)]);
});

it("runs a tool from `pip install --user`, and shows no more of the home folder", async () => {
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"])
    .toString()
    .trim();
  const home = scratch();
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", `${home}/.local/bin:${dirname(python)}:${process.env.PATH}`);
  const wheel = join(scratch(), "tool-1-py3-none-any.whl");
  const source = scratch();
  writeFiles(source, {
    "tool.py": "def main(): print(6 * 7)",
    "tool-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tool\nVersion: 1\n",
    "tool-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
    "tool-1.dist-info/entry_points.txt": "[console_scripts]\ntool = tool:main\n",
    "tool-1.dist-info/RECORD": "",
  });
  execFileSync(python, ["-m", "zipfile", "-c", wheel, "tool.py", "tool-1.dist-info"], {
    cwd: source,
  });
  execFileSync(python, ["-m", "pip", "install", "--user", "--no-index", wheel], {
    env: { ...process.env, PIP_BREAK_SYSTEM_PACKAGES: "1" },
    stdio: "pipe",
  });
  mkdirSync(join(home, ".local/share/keyrings"), { recursive: true });

  const { stdout, output } = await asCheck({}, `tool && ls -A ${home}/.local`);

  expect(stdout, output).toBe("42\nbin\nlib\n");
});
