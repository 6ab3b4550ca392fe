// The repository's own instructions for agents. The CLIs' discovery is off, so Ralph reads them:
// from a git tree, where no link or import can lead to a file of the machine.
import { posix } from "node:path";
import { piecesOf } from "../../contract/rendered.ts";
import { head } from "../../contract/text.ts";
import type { Repository } from "../../git/repository.ts";
import { type Entry, isFile, listFiles, SYMLINK, textOf } from "../../git/trees.ts";

const FILES = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md", ".github/copilot-instructions.md"];
const MOST_FILES = 20;
const MOST_LINKS = 8;
/** Of all the files together. */
const MAX_LENGTH = 24_000;

/** As in `See @docs/style.md.` */
const IMPORT = /(?<![^\s(])@([\w./-]*\w)/g;

/** Each file once, then what they import. `tree` must hold no hidden path. */
export async function instructionsIn(repo: Repository, tree: string): Promise<string> {
  const entries = new Map((await listFiles(repo, tree)).map((entry) => [entry.path, entry]));
  const texts = new Map<string, string>();
  const wanted = new Set(FILES);
  for (const path of wanted) {
    const file = await resolve(repo, entries, path);
    const text = file && (await textOf(repo, file)).trim();
    if (!file || !text || text.includes("\0") || [...texts.values()].includes(text)) continue;

    texts.set(file.path, text);
    if (texts.size === MOST_FILES) break;
    for (const name of importsIn(text)) wanted.add(beside(file.path, name));
  }
  return fitted(texts);
}

/** Follows links, to files and to folders. */
async function resolve(
  repo: Repository,
  entries: Map<string, Entry>,
  wanted: string,
): Promise<Entry | undefined> {
  let path = wanted;
  for (let links = 0; links <= MOST_LINKS; links++) {
    const names = path.split("/");
    const entry = names.map((_, i) => entries.get(names.slice(0, i + 1).join("/"))).find(Boolean);
    if (entry?.mode !== SYMLINK) return entry?.path === path && isFile(entry) ? entry : undefined;

    const target = await repo.git(["cat-file", "blob", entry.id]);
    path = beside(entry.path, target + path.slice(entry.path.length));
  }
  return undefined;
}

/** An absolute path stays one, and so is in no tree. */
function beside(file: string, path: string): string {
  return posix.isAbsolute(path) ? path : posix.join(posix.dirname(file), path);
}

function importsIn(markdown: string): string[] {
  return piecesOf(head(markdown, MAX_LENGTH))
    .filter(({ kind }) => kind === "prose")
    .flatMap(({ value }) => Array.from(value.matchAll(IMPORT), ([, name = ""]) => name));
}

/** A file that does not fit is still named, since agents can read it in their checkout. */
function fitted(texts: Map<string, string>): string {
  const parts: string[] = [];
  let room = MAX_LENGTH;
  for (const [path, text] of texts) {
    parts.push(`From ${path}:`);
    if (room > 0) parts.push(head(text, room));
    if (text.length > room) parts.push(`[Cut short. Read the rest of ${path} in your checkout.]`);
    room -= text.length;
  }
  return parts.join("\n\n");
}
