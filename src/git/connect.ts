// Git for the commands that reach another repository.
import { isAbsolute } from "node:path";
import { simpleGit } from "simple-git";
import { DiskFull, saysDiskFull } from "../contract/errors.ts";
import { proxyVariablesFor } from "../sandbox/upstream.ts";
import { authorization } from "./origin.ts";
import type { Repository } from "./repository.ts";

// What git needs to find the user's proxy and certificates.
const INHERITED = /^(PATH|HOME|XDG_CONFIG_HOME|GIT_SSL_\w+|SSL_CERT_\w+|(https?|all|no)_proxy)$/i;

export interface Connection {
  token?: string;
  /** For an address that a repository's files gave: the only transports that git may use. */
  protocols?: string;
}

export function connect(
  repo: Repository,
  address: string,
  { token, protocols }: Connection,
): { raw(args: string[]): Promise<string> } {
  // An empty value clears what the user's own config has set.
  const config = [
    ["core.hooksPath", "/dev/null"],
    ["credential.helper", ""],
    ["http.extraheader", ""],
    ...(token ? [["http.extraheader", `Authorization: ${authorization(token)}`]] : []),
    // After a redirect, git sends the header to the new host too.
    ...(token && protocols ? [["http.followRedirects", "false"]] : []),
  ] as [string, string][];

  // The token travels in the environment, since any process can read another's arguments.
  const env: Record<string, string | undefined> = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    ...proxyVariablesFor(address),
    ...(protocols && { GIT_ALLOW_PROTOCOL: protocols }),
    GIT_DIR: repo.dir,
    GIT_TERMINAL_PROMPT: "0",
    GIT_CONFIG_COUNT: String(config.length),
  };
  config.forEach(([key, value], i) => {
    env[`GIT_CONFIG_KEY_${i}`] = key;
    env[`GIT_CONFIG_VALUE_${i}`] = value;
  });

  const git = simpleGit({
    baseDir: repo.dir,
    strict: true,
    allowEnvironment: Object.keys(env),
    allowConfig: config.map(([key]) => key),
    timeout: { block: 15 * 60_000 },
    // Left to itself, simple-git takes a failure with nothing on stderr for a success.
    errors: (error, { exitCode, stdOut, stdErr }) =>
      error ?? (exitCode === 0 ? undefined : Buffer.concat([...stdErr, ...stdOut])),
  }).env(env);
  return { raw: (args) => git.raw(args).catch((error) => explain(error, args)) };
}

function explain(error: Error, args: string[]): never {
  // A repository that is named by its path is on this machine too.
  const said = args.some(isAbsolute) ? error.message.replace(/^remote: /gm, "") : error.message;
  throw saysDiskFull(said) ? new DiskFull() : error;
}
