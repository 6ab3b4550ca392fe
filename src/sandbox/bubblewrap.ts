import { join } from "node:path";
import type { Config } from "../contract/config.ts";
import { openNetwork } from "./network.ts";
import { type Finished, runProcess } from "./process.ts";
import {
  type Folders,
  foldersUnder,
  HELPERS,
  type Sandbox,
  type SandboxedCommand,
} from "./sandbox.ts";

// The same for every command, so absolute paths that setup wrote point at the current checkout.
const INSIDE: Folders = { ...foldersUnder("/ralph"), tmp: "/tmp" };
const SOCKETS = "/ralph/ports";

// A process that leaves its session outlives the sandbox unless both of the first two are given.
export const ISOLATION = [
  "--unshare-all",
  "--die-with-parent",
  "--new-session",
  "--cap-drop",
  "ALL",
];

// The kernel's limit counts threads. It only stops a fork bomb from outrunning the watchdog.
const THREADS_PER_PROCESS = 8;

type Rules = Pick<Config, "limits" | "network" | "services">;

/** `view` is what its commands can read of the machine, from `systemView`. */
export function bubblewrap({ limits, network, services }: Rules, view: string[]): Sandbox {
  async function run(command: SandboxedCommand): Promise<Finished> {
    const outside = foldersUnder(command.root);
    const { forwards, env, close } = await openNetwork({
      ...command,
      hosts: [...network, ...(command.hosts ?? [])],
      ports: [...services, ...(command.ports ?? [])],
    });
    const argv = [
      ...["bwrap", ...ISOLATION, "--as-pid-1", ...(command.online ? ["--share-net"] : [])],
      ...["--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys", "--dev", "/dev"],
      ...["--bind", outside.tmp, INSIDE.tmp, "--bind", outside.tmp, "/dev/shm"],
      ...view,
      ...[HELPERS, ...command.readable].flatMap((path) => ["--ro-bind", path, path]),
      ...["--bind", outside.checkout, INSIDE.checkout, "--bind", outside.home, INSIDE.home],
      ...["--bind", outside.exchange, INSIDE.exchange],
      ...(forwards ? ["--ro-bind", forwards, SOCKETS] : []),
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", INSIDE.checkout, "--"],
      ...["/bin/sh", "-c", firstProcess(limits), "sh"],
      ...(forwards ? [process.execPath, join(HELPERS, "bridge.cjs"), SOCKETS] : []),
      ...command.argv,
    ];
    const bounds = { limits, disk: { folder: command.root, bytes: limits.disk } };
    try {
      return await runProcess({
        ...command,
        ...bounds,
        argv,
        env,
        cwd: "/",
        leavesNoProcess: true,
      });
    } finally {
      await close();
    }
  }

  return { name: "bubblewrap", inside: () => INSIDE, run };
}

/**
 * A script that sets the kernel's limits and runs its arguments. As process 1 it cannot be killed
 * from inside, and bubblewrap sees it end only once every other process is gone.
 */
function firstProcess(limits: Config["limits"]): string {
  return [
    // If the machine runs out of memory first, the kernel should pick this and not the controller.
    "echo 1000 2>/dev/null >/proc/self/oom_score_adj",
    // This fails on a small machine, whose own limit is lower still.
    `prlimit --pid $$ --nproc=${limits.processes * THREADS_PER_PROCESS} 2>/dev/null`,
    `prlimit --core=0 --fsize=${limits["file-size"]} -- "$@"`,
    "exit $?",
  ].join("\n");
}
