import type { Folder } from "../folder.ts";
import type { Wanted } from "./wanted.ts";

/** What setup, agents and checks need in order to run with the versions that were asked for. */
export interface Toolchains {
  /** Folders of this machine that go on PATH, ahead of its own. */
  path: string[];
  /** Folders of this machine that the sandbox must show. */
  readable: string[];
  /** `home` is the home folder as a command sees it. */
  variables(home: string): Record<string, string>;
  /** Commands that install a toolchain into the home folder, before setup. They never fail. */
  install: string[];
  /** A sentence for each version that was chosen in place of the machine's default. */
  chosen: string[];
  /** A sentence for each version that cannot be had, with the step that installs it. */
  missing: string[];
}

/** `folders` are the root, and then each folder that holds a project. */
export async function chooseToolchains(_folders: Folder[], _byCi: Wanted[]): Promise<Toolchains> {
  return { path: [], readable: [], variables: () => ({}), install: [], chosen: [], missing: [] };
}
