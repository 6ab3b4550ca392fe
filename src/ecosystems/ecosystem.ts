// All that Ralph knows of one package manager or build tool. `all.ts` lists them.
import type { Folder } from "./folder.ts";

/** Shell commands, as they run from the project's own folder. */
export interface Commands {
  /** Empty when there is nothing to install. */
  setup: string;
  /** By name. `test` is the suite. */
  checks: Record<string, string>;
}

/** What an ecosystem reads off a project's manifests. */
export interface Inferred extends Commands {
  /** To try when `setup` fails on the base, as it does when the lockfile is out of date. */
  looseSetup?: string;
  /** To try when the suite fails on the base: its tests, apart from what is chained to them. */
  unchained?: Commands["checks"];
  /** It has a `test` check, but no test for it to run yet. */
  lacksTests?: boolean;
}

/** An agent with no network can add a dependency to a manifest, but not to its lockfile. */
export interface Lockfile {
  name: string;
  /** Names that the same command keeps up to date, where a project has one of them instead. */
  otherNames?: string[];
  /** A glob of the manifest's name. It lies in the lockfile's folder, or under it. */
  manifest: string;
  /** The keys of a JSON or TOML manifest that bear on it. Default: the whole file. */
  keys?: string[];
  /**
   * Brings it up to date, from its own folder, where setup has not run. A function gives no command
   * for a lockfile that is another ecosystem's.
   */
  refresh: string | ((folder: Folder) => Promise<string | undefined>);
  /** A project has none until it has a dependency. */
  startsAbsent?: boolean;
}

/** A program whose version goes into the evidence. */
export interface Tool {
  name: string;
  /** A shell command whose first number is the version. Default: `NAME --version`. */
  ask?: string;
  /** It is in use if the repository's root has one of these files… */
  files: string[];
  /** …or if a check's command names it, or one of these programs. */
  programs: string[];
}

/** Each glob matches in any folder. */
export interface Ecosystem {
  name: string;
  /** A folder holds at most one project in each language: that of the first ecosystem to find one. */
  language: string;
  /** The commands for the project in this folder, if there is one of this ecosystem. */
  detect(folder: Folder): Promise<Inferred | undefined>;
  /** Globs of the files that setup reads. It runs again when one changes. */
  manifests: string[];
  lockfile?: Lockfile;
  /** Globs of its tests, where the usual test paths miss them. */
  testPaths?: string[];
  /** The paths of tests that only its manifests tell from source. Each has "test" in its name. */
  testsIn?(root: Folder): Promise<string[]>;
  /** Globs of the files that configure a check without being named in its command. */
  steeringFiles: string[];
  /** Globs of the files that sway a check too, and that no honest change touches. */
  refusedFiles?: string[];
  /** For a file that mixes such settings with ordinary edits, the keys that steer. */
  steeringKeys?: Record<string, string[]>;
  /** The same for its manifests that have no keys: what these match must stay as it is. */
  steeringText?: RegExp[];
  /** Globs of the JUnit or TRX reports that its test runner writes into the checkout. */
  reports?: string[];
  /** The hosts of its default registries, as the config's `network` lists hosts. */
  registries: string[];
  tools: Tool[];
}
