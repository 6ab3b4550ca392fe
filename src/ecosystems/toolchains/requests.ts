// The versions that the files of a folder ask for.
import semver from "semver";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { type Folder, readToml } from "../folder.ts";
import { TOOL_NAMES, type ToolName } from "./tools.ts";
import type { Wanted } from "./wanted.ts";

export interface Request extends Wanted {
  /** It says which versions can work, as `engines` does, and not which one to use. */
  isLimit?: boolean;
  /** What `versions` mean, where the file gives them a meaning of its own. */
  range?: string;
  /** Arguments for the toolchain's installer. */
  options?: string[];
}

type Found = Omit<Request, "from">;
type Reader = (text: string) => Found[];

/** Where asdf and mise have names of their own. */
const PLUGINS: Record<string, ToolName> = { nodejs: "node", golang: "go", "dotnet-core": "dotnet" };

/** The `engines` of package managers that no longer start on every Node in use. */
const NODE_FOR_MANAGER: [RegExp, string][] = [
  [/^pnpm@\D*11\b/, ">=22.13"],
  [/^(pnpm@\D*(9|10)|yarn@\D*4)\b/, ">=18.12"],
];

const JAVA_IN_MAVEN = /<(?:maven\.compiler\.(?:release|source)|java\.version)>([\d.]+)</;
const JAVA_IN_GRADLE = /(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)\)/;

/** In order of precedence: a tool's own file, a version manager's, and then the manifests. */
const READERS: Record<string, Reader> = {
  ".nvmrc": versionFile("node"),
  ".node-version": versionFile("node"),
  ".python-version": versionFile("python"),
  ".go-version": versionFile("go"),
  "rust-toolchain": rustToolchain,
  "rust-toolchain.toml": rustToolchain,
  ".java-version": versionFile("java"),
  ".ruby-version": versionFile("ruby"),
  ".php-version": versionFile("php"),
  "global.json": globalJson,
  "mise.toml": mise,
  ".mise.toml": mise,
  ".config/mise.toml": mise,
  ".tool-versions": toolVersions,
  ".sdkmanrc": (text) => pin("java", /^java\s*=\s*(\S+)/m.exec(text)?.[1]),
  "package.json": packageJson,
  "pyproject.toml": pyproject,
  "setup.cfg": (text) => limit("python", /^python_requires\s*=\s*(.+)/m.exec(text)?.[1]),
  "setup.py": (text) => limit("python", /python_requires\s*=\s*["']([^"']+)/.exec(text)?.[1]),
  "go.work": goModule,
  "go.mod": goModule,
  "Cargo.toml": cargoToml,
  "pom.xml": javaBuild(JAVA_IN_MAVEN),
  "build.gradle": javaBuild(JAVA_IN_GRADLE),
  "build.gradle.kts": javaBuild(JAVA_IN_GRADLE),
  Gemfile: (text) => limit("ruby", /^ruby[ (]+["']([^"'#]+)["']/m.exec(text)?.[1]),
  "composer.json": (text) => limit("php", at(readJson(text, z.unknown()), "require", "php")),
};

export async function requestsIn(folder: Folder): Promise<Request[]> {
  const reading = Object.entries(READERS).map(async ([name, read]) => {
    const text = await folder.read(name);
    const found = text === undefined ? [] : read(text);
    return found.map((request) => ({ ...request, from: folder.fromRoot(name) }));
  });
  return (await Promise.all(reading)).flat();
}

function versionFile(tool: ToolName): Reader {
  // An .nvmrc may hold `key=value` lines too.
  return (text) => pin(tool, ...linesOf(text).filter((line) => !/^\w+\s*=/.test(line)));
}

function toolVersions(text: string): Found[] {
  return linesOf(text).flatMap((line) => {
    const [name = "", ...versions] = line.split(/\s+/);
    return toolsCalled(name).flatMap((tool) => pin(tool, ...versions));
  });
}

function mise(text: string): Found[] {
  return Object.entries(at(readToml(text), "tools") ?? {}).flatMap(([name, value]) => {
    const versions = [value].flat().map((entry) => at(entry, "version") ?? entry);
    return toolsCalled(name).flatMap((tool) => pin(tool, ...versions));
  });
}

function rustToolchain(text: string): Found[] {
  const toolchain = at(readToml(text), "toolchain");
  if (!toolchain) return pin("rust", linesOf(text)[0]);
  const options = ["component", "target"].flatMap((kind) =>
    textsIn([at(toolchain, `${kind}s`)].flat()).map((name) => `--${kind}=${name}`),
  );
  return pin("rust", at(toolchain, "channel")).map((found) => ({ ...found, options }));
}

function globalJson(text: string): Found[] {
  // It may have comments, so it is not JSON.
  const [, version, major, minor, band] =
    /"version"\s*:\s*"((\d+)\.(\d+)\.(\d)\d\d)/.exec(text) ?? [];
  const policy = /"rollForward"\s*:\s*"(?:latest)?(\w+)"/i.exec(text)?.[1]?.toLowerCase();
  const ranges: Record<string, string> = {
    disable: `=${version}`,
    feature: `>=${version} ${major}.${minor}.x`,
    minor: `^${version}`,
    major: `>=${version}`,
  };
  const range = at(ranges, policy ?? "") ?? `>=${version} <=${major}.${minor}.${band}99`;
  return limit("dotnet", version).map((found) => ({ ...found, range: String(range) }));
}

function packageJson(text: string): Found[] {
  const manifest = readJson(text, z.unknown());
  const declared = (kind: string): unknown[] => [at(manifest, "devEngines", kind)].flat();
  const runtime = declared("runtime").find((entry) => at(entry, "name") === "node");
  const managers = textsIn([
    at(manifest, "packageManager"),
    ...declared("packageManager").map((entry) =>
      textsIn([at(entry, "name"), at(entry, "version")]).join("@"),
    ),
  ]);
  const needed = NODE_FOR_MANAGER.find(([pattern]) => managers.some((name) => pattern.test(name)));
  return [
    ...pin("node", at(manifest, "volta", "node")),
    ...limit("node", needed?.[1]),
    ...limit("node", at(runtime, "version")),
    ...limit("node", at(manifest, "engines", "node")),
  ];
}

function pyproject(text: string): Found[] {
  const project = readToml(text);
  return [
    ...limit("python", at(project, "project", "requires-python")),
    ...limit("python", at(project, "tool", "poetry", "dependencies", "python")),
  ];
}

function goModule(text: string): Found[] {
  const lines = text.matchAll(/^(?:go\s+|toolchain\s+go)(\d[\d.]*)/gm);
  return [...lines].flatMap(([, version]) => atLeast("go", version));
}

function cargoToml(text: string): Found[] {
  const manifest = readToml(text);
  const tables = [at(manifest, "package"), at(manifest, "workspace", "package")];
  return tables.flatMap((table) => atLeast("rust", at(table, "rust-version")));
}

function javaBuild(pattern: RegExp): Reader {
  return (text) => atLeast("java", pattern.exec(text)?.[1]?.replace(/^1\./, ""));
}

function pin(tool: ToolName, ...values: unknown[]): Found[] {
  const versions = textsIn(values);
  return versions.length > 0 ? [{ tool, versions }] : [];
}

function limit(tool: ToolName, value: unknown): Found[] {
  return pin(tool, value).map((found) => ({ ...found, isLimit: true }));
}

function atLeast(tool: ToolName, value: unknown): Found[] {
  const range = `>=${textsIn([value])[0]}`;
  return semver.validRange(range) ? limit(tool, value).map((found) => ({ ...found, range })) : [];
}

function toolsCalled(name: string): ToolName[] {
  return TOOL_NAMES.filter((tool) => tool === name || tool === PLUGINS[name]);
}

function linesOf(text: string): string[] {
  return textsIn(text.split("\n").map((line) => line.replace(/#.*/s, "")));
}

function textsIn(values: unknown[]): string[] {
  return values.flatMap((value) => (typeof value === "string" && value.trim()) || []);
}

/** What lies under these keys, in data of any shape. */
function at(data: unknown, ...[key, ...rest]: string[]): unknown {
  if (key === undefined) return data;
  const has = typeof data === "object" && data !== null && Object.hasOwn(data, key);
  return has ? at(Reflect.get(data, key), ...rest) : undefined;
}
