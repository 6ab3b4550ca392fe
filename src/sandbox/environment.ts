import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import type { Folders } from "./sandbox.ts";

type Variables = Record<string, string>;

// Where toolchains and certificates are. None of these holds a secret.
const TOOLCHAIN =
  /^(LANG|LC_ALL|TZ|GOROOT|JAVA_HOME|PYENV_(ROOT|VERSION)|RUSTUP_(HOME|TOOLCHAIN)|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE|PIP_CERT|CARGO_HTTP_CAINFO|GIT_SSL_CAINFO)$/;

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
  return {
    ...toolchainEnvironment(),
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
  // rustup looks in the home folder unless it is told, and a command's home is empty.
  return { RUSTUP_HOME: join(homedir(), ".rustup"), ...inherited((name) => TOOLCHAIN.test(name)) };
}

function inherited(keep: (name: string) => boolean): Variables {
  const entries = Object.entries(process.env as Variables);
  return Object.fromEntries(entries.filter(([name]) => keep(name)));
}
