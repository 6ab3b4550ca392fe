// Which version a repository's files ask for, and which of a machine's is then taken.
import { describe, expect, it } from "vitest";
import { requestsIn } from "../../src/ecosystems/toolchains/requests.ts";
import { select } from "../../src/ecosystems/toolchains/select.ts";
import { folderOf } from "../support/folder.js";

/** The default comes first. */
const MACHINE = {
  node: ["20.20.2", "18.20.8", "22.12.0", "22.14.0", "24.1.0", "25.0.0"],
  python: ["3.11.7", "3.8.18", "3.10.13", "3.12.1", "3.13.0"],
  go: ["1.24.2", "1.22.9", "1.25.3", "1.26.0"],
  rust: ["1.90.0", "1.80.1", "1.95.0"],
  java: ["17.0.15", "8.0.0", "21.0.4", "25.0.3"],
  ruby: ["3.1.2", "3.2.4", "3.3.6"],
  php: ["8.2.0", "7.4.33", "8.4.1"],
  dotnet: ["9.0.305", "8.0.120", "8.0.414"],
};

const manifest = (fields) => ({ "package.json": JSON.stringify(fields) });
const python = (range) => ({ "pyproject.toml": `[project]\nrequires-python = "${range}"` });
const sdk = (fields) => ({ "global.json": `// A comment\n${JSON.stringify({ sdk: fields })}` });

async function selected(files, inCi) {
  const requests = await requestsIn(folderOf(files));
  const tool = requests[0]?.tool ?? "node";
  if (inCi) requests.push({ tool, versions: inCi, from: "ci.yml" });
  const [usual, ...others] = MACHINE[tool].map((version) => ({ version }));
  const { used, unmet } = select(requests, [usual], others);
  return unmet ? `${used.version}, not as ${unmet.from} asks` : used.version;
}

it.each([
  [{ ".nvmrc": "# why\r\nv22\r\n" }, "22.14.0"],
  [{ ".nvmrc": "lts/hydrogen" }, "18.20.8"],
  [{ ".nvmrc": "lts/*" }, "24.1.0"],
  [{ ".nvmrc": "node" }, "25.0.0"],
  [{ ".nvmrc": "system" }, "20.20.2"],
  [{ ".node-version": "22.12.0" }, "22.12.0"],
  [{ ".node-version": "22.1.0" }, "22.14.0"],
  [{ ".node-version": "16" }, "20.20.2, not as .node-version asks"],
  [{ ".tool-versions": "terraform 1.5.0\nnodejs 24.1.0 # why" }, "24.1.0"],
  [{ "mise.toml": '[tools]\nnode = { version = "18" }' }, "18.20.8"],
  [{ "mise.toml": '[tools]\npython = ["3.9", "3.12"]' }, "3.12.1"],
  [manifest({ volta: { node: "18.20.8" } }), "18.20.8"],
  [manifest({ engines: { node: ">=18" } }), "20.20.2"],
  [manifest({ engines: { node: "^18 || ^24" } }), "24.1.0"],
  [manifest({ devEngines: { runtime: [{ name: "node", version: ">=24" }] } }), "24.1.0"],
  [manifest({ packageManager: "pnpm@11.1.0+sha512.0" }), "22.14.0"],
  [manifest({ devEngines: { packageManager: { name: "pnpm", version: "^11" } } }), "22.14.0"],
  [manifest({ packageManager: "pnpm@10.11.0" }), "20.20.2"],
  [{ ".python-version": "3.12.9" }, "3.12.1"],
  [{ ".python-version": "pypy3.10" }, "3.11.7, not as .python-version asks"],
  [python(">=3.8, !=3.9.*, <4"), "3.11.7"],
  [python(">3.11"), "3.11.7"],
  [python("~=3.12"), "3.12.1"],
  [python("~=3.10.2"), "3.10.13"],
  [python("==3.13.*"), "3.13.0"],
  [python("<3.11"), "3.10.13"],
  [{ "pyproject.toml": '[tool.poetry.dependencies]\npython = "~3.10"' }, "3.10.13"],
  [{ "setup.cfg": "[options]\npython_requires = >=3.13" }, "3.13.0"],
  [{ "go.mod": "module a\n\ngo 1.16\n" }, "1.24.2"],
  [{ "go.mod": "module a\n\ngo 1.24.5\n" }, "1.25.3"],
  [{ "go.mod": "module a\ngo 1.22\ntoolchain go1.26.0\n" }, "1.26.0"],
  [{ "rust-toolchain": "1.80\n" }, "1.80.1"],
  [{ "rust-toolchain.toml": '[toolchain]\nchannel = "1.80.0"' }, "1.80.1"],
  [{ "Cargo.toml": '[workspace.package]\nrust-version = "1.92"' }, "1.95.0"],
  [{ ".java-version": "1.8" }, "8.0.0"],
  [{ ".java-version": "openjdk64-21.0.2" }, "21.0.4"],
  [{ ".sdkmanrc": "java=25.0.1-tem" }, "25.0.3"],
  [{ "pom.xml": "<maven.compiler.source>1.8</maven.compiler.source>" }, "17.0.15"],
  [{ "build.gradle.kts": "languageVersion = JavaLanguageVersion.of(21)" }, "21.0.4"],
  [{ ".ruby-version": "ruby-3.3.6" }, "3.3.6"],
  [{ Gemfile: 'ruby "~> 3.2.0"' }, "3.2.4"],
  [{ "composer.json": '{ "require": { "php": "^7.4|~8.1" } }' }, "8.2.0"],
  [sdk({ version: "8.0.100" }), "8.0.120"],
  [sdk({ version: "8.0.200", rollForward: "latestFeature" }), "8.0.414"],
  [sdk({ version: "8.0.200" }), "9.0.305, not as global.json asks"],
])("%j gets %s", async (files, version) => {
  expect(await selected(files)).toBe(version);
});

describe("precedence", () => {
  it.each([
    ["a version file before CI", { ".nvmrc": "22" }, ["24"], "22.14.0"],
    ["a tool's own file first", { ".nvmrc": "22", ".tool-versions": "node 24" }, null, "22.14.0"],
    ["CI, within the manifest's range", manifest({ engines: { node: ">=18" } }), ["24"], "24.1.0"],
    ["the default, if it is in CI's matrix", {}, ["18.x", "20.x", "24.x"], "20.20.2"],
    [
      "what pnpm needs of a matrix",
      manifest({ packageManager: "pnpm@11.0.0" }),
      ["20", "24"],
      "24.1.0",
    ],
    ["a pin above an old range", manifest({ engines: { node: "18.x" } }), ["22"], "22.14.0"],
    ["a minimum above an old pin", { "go.mod": "go 1.25" }, ["1.22"], "1.25.3"],
    ["the range, if the pin is lacking", python(">=3.12"), ["3.14"], "3.12.1, not as ci.yml asks"],
  ])("takes %s", async (_, files, inCi, version) => {
    expect(await selected(files, inCi)).toBe(version);
  });
});

it("finds no request in files that are broken or say nothing", async () => {
  const files = {
    ...manifest({ engines: ["node"], volta: null, devEngines: { runtime: 7 } }),
    ".nvmrc": "\n",
    ".tool-versions": "constructor 1\nnode",
    "mise.toml": "tools = 3",
    "pyproject.toml": "[[",
    "Cargo.toml": "[package]\nrust-version.workspace = true",
    "global.json": "{}",
    "composer.json": "{",
  };

  expect(await requestsIn(folderOf(files))).toEqual([]);
});
