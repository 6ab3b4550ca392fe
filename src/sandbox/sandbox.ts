import { join } from "node:path";
import { type Finished, type Process, runProcess } from "./process.ts";
import type { Traffic } from "./proxy.ts";

/** The folders that untrusted code may write. */
export interface Folders {
  checkout: string;
  home: string;
  tmp: string;
  /** For files that Ralph and the command pass to each other. */
  exchange: string;
}

export function foldersUnder(root: string): Folders {
  return {
    checkout: join(root, "checkout"),
    home: join(root, "home"),
    tmp: join(root, "tmp"),
    exchange: join(root, "exchange"),
  };
}

export interface SandboxedCommand extends Omit<Process, "cwd" | "limits" | "disk"> {
  /** Holds the command's `Folders`. It starts in the checkout. */
  root: string;
  /** More paths that it may read, which it sees under their own names. */
  readable: string[];
  /** Loopback ports that it may reach, besides the configured services. */
  ports?: number[];
  /** Hosts that it may reach, besides those under `network`. */
  hosts?: string[];
  /** Gives it the machine's whole network. */
  online?: boolean;
  /** Points every installer at the proxy, which notes here what they ask for. */
  traffic?: Traffic;
}

export interface Sandbox {
  name: string;
  /** Where a command finds the folders under `root`. */
  inside(root: string): Folders;
  run(command: SandboxedCommand): Promise<Finished>;
}

/** `sandbox: none`: a clean environment and a time limit, and no other protection. */
export const noSandbox: Sandbox = {
  name: "none",
  inside: foldersUnder,
  run(command): Promise<Finished> {
    // It has no limit, but a full disk is still told from a failure.
    const disk = { folder: command.root, bytes: Number.POSITIVE_INFINITY };
    return runProcess({ ...command, disk, cwd: foldersUnder(command.root).checkout });
  },
};

/** The folder of helper programs: each `*.helper.ts`, bundled alone to run inside the sandbox. */
export const HELPERS = join(import.meta.dirname, "helpers");
