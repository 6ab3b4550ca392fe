// The toolchains that this machine has. No text from a repository comes here, so none can name a
// folder or a program.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import semver from "semver";
import { cleanEnvironment } from "../../sandbox/environment.ts";
import { foldersUnder } from "../../sandbox/sandbox.ts";
import { homeOf } from "./managers.ts";
import { TOOLS, type ToolName } from "./tools.ts";

const exec = promisify(execFile);

const TIMEOUT_MS = 30_000;

export interface Installation {
  /** Undefined for a build that must be asked for by name, such as `nightly` or `pypy3.10`. */
  version?: string;
  /** What its version manager calls it. The one on PATH has no name and no folder. */
  name?: string;
  /** Holds its `bin`. */
  folder?: string;
}

type Place = Required<Omit<Installation, "version">>;

/** Folders of the runner's tool cache. Each vendor of Java has its own. */
const IN_TOOL_CACHE: Partial<Record<ToolName, RegExp>> = {
  node: /^node$/,
  python: /^Python$/,
  go: /^go$/,
  java: /^Java_.*_jdk$/,
  ruby: /^Ruby$/,
};

const ASDF_PLUGINS: Partial<Record<ToolName, string>> = { node: "nodejs", go: "golang" };

/** What a command gets from PATH outside any repository. Only .NET has more than one. */
export async function defaultsOf(tool: ToolName): Promise<Installation[]> {
  const { JAVA_HOME } = process.env;
  // Maven and Gradle prefer it to PATH.
  const folder = tool === "java" && JAVA_HOME ? JAVA_HOME : undefined;
  return (await versionsOf(tool, folder)).map((version) => ({ version }));
}

export function installationsOf(tool: ToolName): Promise<Installation[]> {
  const program = tool === "java" ? "javac" : TOOLS[tool].ask[0];
  const places = [...inToolCache(tool), ...ofVersionManagers(tool)]
    .filter(({ folder }) => existsSync(join(folder, "bin", program)))
    .map(({ name, folder }) => ({ name, folder: realpathSync(folder) }));
  return Promise.all(
    places.map(async (place) => ({ ...place, version: await versionAt(tool, place) })),
  );
}

function inToolCache(tool: ToolName): Place[] {
  const { RUNNER_TOOL_CACHE, AGENT_TOOLSDIRECTORY } = process.env;
  const caches = [...new Set([RUNNER_TOOL_CACHE, AGENT_TOOLSDIRECTORY])];
  return (
    caches
      .flatMap((cache) => (cache ? placesIn(cache) : []))
      .filter(({ name }) => IN_TOOL_CACHE[tool]?.test(name))
      .flatMap(({ folder }) => placesIn(folder, process.arch))
      // The mark is written last, so a folder without one is half installed.
      .filter(({ folder }) => existsSync(`${folder}.complete`))
  );
}

function ofVersionManagers(tool: ToolName): Place[] {
  // For Rust, asdf and mise only wrap rustup.
  if (tool === "rust") return ofOwnManagers(tool);
  const asdf = join(homeOf("asdf"), "installs", ASDF_PLUGINS[tool] ?? tool);
  return [
    ...ofOwnManagers(tool),
    ...placesIn(join(homeOf("mise"), "installs", tool)),
    ...placesIn(asdf, tool === "go" ? "go" : ""),
  ];
}

function ofOwnManagers(tool: ToolName): Place[] {
  switch (tool) {
    case "node":
      return [
        ...placesIn(join(homeOf("nvm"), "versions/node")),
        ...placesIn(join(homeOf("fnm"), "node-versions"), "installation"),
        ...placesIn(join(homeOf("volta"), "tools/image/node")),
        ...placesIn(join(homeOf("nodenv"), "versions")),
      ];
    case "python":
      return [...placesIn(join(homeOf("pyenv"), "versions")), ...placesIn(homeOf("uv"))];
    case "go":
      return placesIn(join(homedir(), "sdk"));
    case "rust":
      return placesIn(join(homeOf("rustup"), "toolchains")).map(({ name, folder }) => ({
        name: name.replace(/-\w+-(unknown|apple|pc)-.*/, ""),
        folder,
      }));
    case "java":
      return [
        ...Object.entries(process.env)
          .filter(([name]) => /^JAVA_HOME_\d+_(X64|ARM64)$/.test(name))
          .map(([, folder = "/"]) => ({ name: basename(folder), folder })),
        ...placesIn(join(homeOf("sdkman"), "candidates/java")),
        ...placesIn("/usr/lib/jvm"),
      ];
    case "ruby":
      return [
        ...placesIn(join(homeOf("rbenv"), "versions")),
        ...placesIn(join(homedir(), ".rubies")),
      ];
    default:
      return [];
  }
}

async function versionAt(tool: ToolName, { name, folder }: Place): Promise<string | undefined> {
  if (tool === "java" || name === "stable") return (await versionsOf(tool, folder))[0];
  return /^(?:v|go|ruby-|cpython-)?(\d+\.\d+\.\d+)(?:-linux-.*)?$/.exec(name)?.[1];
}

async function versionsOf(tool: ToolName, folder: string | undefined): Promise<string[]> {
  const said = (tool === "java" && (await javaRelease(folder))) || (await ask(tool, folder));
  const matches = [...said.matchAll(TOOLS[tool].answer ?? /^\D*(\d[\d.]*)/g)];
  return matches.flatMap(([, version]) => semver.coerce(version)?.version ?? []).reverse();
}

/** What `java -version` would say, without the time that it takes to start. */
async function javaRelease(folder: string | undefined): Promise<string | undefined> {
  const release = folder && (await readFile(join(folder, "release"), "utf8").catch(() => ""));
  const version = /^JAVA_VERSION=(.*)/m.exec(release ?? "")?.[1];
  return version && ` version ${version}`;
}

/** Empty if the program is missing or fails. */
async function ask(tool: ToolName, folder: string | undefined): Promise<string> {
  const [program, ...args] = TOOLS[tool].ask;
  // As in the sandbox, it finds no settings in its home folder. Nor can it leave anything there.
  const env = cleanEnvironment({ ...foldersUnder("/dev/null"), tmp: tmpdir() }, []);
  // In a checkout, a version manager would obey the repository's files, which can name a program.
  const options = { env, cwd: "/", timeout: TIMEOUT_MS };
  return exec(folder ? join(folder, "bin", program) : program, args, options).then(
    ({ stdout, stderr }) => stdout || stderr,
    () => "",
  );
}

/** Each entry of a folder, or what is at `inner` in each. */
function placesIn(parent: string, inner = ""): Place[] {
  try {
    return readdirSync(parent).map((name) => ({ name, folder: join(parent, name, inner) }));
  } catch {
    return [];
  }
}
