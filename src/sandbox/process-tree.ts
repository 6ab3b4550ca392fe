import { existsSync, readdirSync, readFileSync } from "node:fs";

/** Marks every process that a command starts, so that one that leaves its group is still found. */
export const MARKER = "RALPH_PROCESS";

interface Listed {
  pid: number;
  parent: number;
  group: number;
}

/** Kills the command's process group and, on Linux, whatever has left that group. */
export function killTree(root: number, marker: string): void {
  const isMarked = (pid: number): boolean => read(pid, "environ").includes(`${MARKER}=${marker}`);
  // Listed first: once a parent is dead, nothing ties its children to it.
  const strays = withDescendants(({ pid, group }) => group === root || isMarked(pid));
  killGroup(root);
  for (const { pid } of strays) kill(pid);
}

export function killGroup(leader: number): void {
  kill(-leader);
}

function kill(target: number): void {
  try {
    process.kill(target, "SIGKILL");
  } catch {
    // It has already ended.
  }
}

export function usageOf(root: number): { memory: number; processes: number } {
  const pids = processesOf(root);
  return { memory: pids.reduce((sum, pid) => sum + memoryOf(pid), 0), processes: pids.length };
}

export function processesOf(root: number): number[] {
  return withDescendants(({ pid }) => pid === root).map(({ pid }) => pid);
}

/** `stat` has this too, but in pages, and on Arm a page may be 4, 16 or 64 KB. */
function memoryOf(pid: number): number {
  const [, kilobytes = 0] = /^VmRSS:\s+(\d+) kB$/m.exec(read(pid, "status")) ?? [];
  return Number(kilobytes) * 1024;
}

function withDescendants(isRoot: (listed: Listed) => boolean): Listed[] {
  const processes = listProcesses();
  const found = new Set(processes.filter(isRoot));
  // A set is iterated in insertion order, so this reaches every generation.
  for (const ancestor of found) {
    for (const listed of processes) if (listed.parent === ancestor.pid) found.add(listed);
  }
  return [...found];
}

function listProcesses(): Listed[] {
  const pids = existsSync("/proc") ? readdirSync("/proc").map(Number).filter(Boolean) : [];
  return pids.map((pid) => {
    const stat = read(pid, "stat");
    // The program's name comes before these fields, in brackets, and may hold anything.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const field = (number: number): number => Number(fields[number - 3] ?? 0); // As in proc(5).
    return { pid, parent: field(4), group: field(5) };
  });
}

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return ""; // It has ended, or belongs to someone else.
  }
}
