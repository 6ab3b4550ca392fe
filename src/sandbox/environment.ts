import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { certificateVariables } from "./certificates.ts";
import type { Folders } from "./sandbox.ts";

type Variables = Record<string, string>;

/** The home folder of every command under bubblewrap. */
export const SANDBOX_HOME = "/ralph/home";

// Where toolchains and certificates are. None of these holds a secret.
const TOOLCHAIN = [
  /^(LANG|LC_ALL|TZ|GOROOT|PYENV_(ROOT|VERSION)|RUSTUP_(HOME|TOOLCHAIN))$/,
  /^(JAVA_HOME(_\d+_(X64|ARM64))?|ANDROID_(HOME|SDK_ROOT)|RBENV_VERSION|PHPRC|PHP_INI_SCAN_DIR)$/,
  /^DOTNET_(ROOT|SYSTEM_GLOBALIZATION_INVARIANT)$/,
  /^(SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE|PIP_CERT)$/,
  /^(CARGO_HTTP_CAINFO|GIT_SSL_CAINFO|COMPOSER_CAFILE|UV_NATIVE_TLS)$/,
];

// Where setup can install programs.
const HOME_TOOLS = [".venv/bin", ".local/bin"];

/**
 * The whole environment of an agent or a check. `passed` names the user's own variables, and
 * `preferred` are folders that go ahead of the user's PATH.
 */
export function cleanEnvironment(
  inside: Folders,
  passed: string[],
  preferred: string[] = [],
): Variables {
  const installed = HOME_TOOLS.map((folder) => join(inside.home, folder));
  const { JAVA_HOME } = process.env;
  const ofJava = JAVA_HOME ? [join(JAVA_HOME, "bin")] : [];
  return {
    ...certificateVariables([...preferred, ...ofJava, ...toolFolders()]),
    ...toolchainEnvironment(),
    ...javaVariables(inside.home),
    ...rubyVariables(inside.home),
    // For root, Composer would turn the project's plugins off.
    COMPOSER_ALLOW_SUPERUSER: "1",
    // Every home folder is new to .NET, which would greet the user each time.
    DOTNET_NOLOGO: "1",
    DOTNET_CLI_TELEMETRY_OPTOUT: "1",
    ...inherited((name) => passed.includes(name)),
    PATH: [...installed, ...preferred, ...toolFolders()].join(delimiter),
    HOME: inside.home,
    TMPDIR: inside.tmp,
    // Without it, jest and vitest save a missing snapshot and pass.
    CI: "true",
    // Python trusts bytecode whose source has the same size and the same second.
    PYTHONDONTWRITEBYTECODE: "1",
    npm_config_update_notifier: "false",
  };
}

/** Java takes its home folder from /etc/passwd, which only the sandbox can change. */
function javaVariables(home: string): Variables {
  if (home === SANDBOX_HOME) return {};
  return {
    GRADLE_USER_HOME: join(home, ".gradle"),
    // Maven's script splits this at spaces, and knows no quotes.
    ...(!/\s/.test(home) && { MAVEN_OPTS: `-Duser.home=${home}` }),
  };
}

/** New gems go into the home folder, since the machine's gems are read-only. */
function rubyVariables(home: string): Variables {
  const folders = gemFolders();
  return {
    GEM_HOME: join(home, ".gem"),
    // The empty entry at the end stands for Ruby's own folders.
    ...(folders.length > 0 && { GEM_PATH: [...folders, ""].join(delimiter) }),
  };
}

/** Where the user has gems that Ruby would not find from another home folder. */
export function gemFolders(): string[] {
  const { GEM_HOME = "", GEM_PATH = "" } = process.env;
  const folders = [GEM_HOME, ...GEM_PATH.split(delimiter), ...toolFolders().map(dirname)];
  return [...new Set(folders)].filter(
    (folder) => isAbsolute(folder) && existsSync(join(folder, "specifications")),
  );
}

/** The user's PATH, without entries that would resolve inside a candidate or another project. */
export function toolFolders(): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [...new Set(folders)].filter(
    (folder) => isAbsolute(folder) && !folder.endsWith("node_modules/.bin"),
  );
}

/** The files and folders that the toolchain's variables point at. */
export function toolchainPaths(): string[] {
  return Object.values(toolchainEnvironment()).filter(isAbsolute);
}

function toolchainEnvironment(): Variables {
  return {
    // rustup looks in the home folder unless it is told, and a command's home is empty.
    RUSTUP_HOME: join(homedir(), ".rustup"),
    ...inherited((name) => TOOLCHAIN.some((pattern) => pattern.test(name))),
  };
}

function inherited(keep: (name: string) => boolean): Variables {
  const entries = Object.entries(process.env as Variables);
  return Object.fromEntries(entries.filter(([name]) => keep(name)));
}
