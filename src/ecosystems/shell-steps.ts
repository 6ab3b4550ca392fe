// Pieces of shell that several ecosystems share. Each can stand between two `&&`.
import { shellQuote } from "../contract/shell.ts";
import type { Folder } from "./folder.ts";

/** For a build in setup: the task may be to fix code that does not compile. */
export function mayFail(...commands: string[]): string {
  return `{ ${commands.join("; ")}; true; }`;
}

/** Text from the repository as one word, with quotes only where it needs them. */
export function word(text: string): string {
  return /^[\w./=-]+$/.test(text) ? text : shellQuote(text);
}

/** A file's path as an argument, which no program can take for an option. */
export function pathWord(path: string): string {
  return word(path.startsWith("-") ? `./${path}` : path);
}

/** A project's own place in the home folder, for what must never be committed. */
export function outsideCheckout(purpose: string, { path }: Folder): string {
  // One name for the whole path, so that no project's place lies inside another's.
  const name = path ? `${purpose}-${encodeURIComponent(path)}` : purpose;
  return `~/${word(name)}`;
}
