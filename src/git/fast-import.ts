// Builds commits and trees in one git process, at a cost that does not grow with the tree.
import { AUTHOR, type Repository } from "./repository.ts";

/** New content by path; `null` deletes a file or folder. */
export type Files = Map<string, string | Buffer | null>;

/** With no `after`, the path is deleted. */
export interface PathEdit {
  path: string;
  after?: { mode: string; id: string };
}

type Stream = (string | Buffer)[];

const SCRATCH = "refs/scratch";

export function commitFiles(
  repo: Repository,
  { parent, message, files }: { parent: string | undefined; message: string; files: Files },
): Promise<string> {
  const edits = [...files].flatMap(([path, content]) =>
    content === null
      ? [`D ${quoted(path)}\n`]
      : [`M 100644 inline ${quoted(path)}\n`, data(content)],
  );
  return importCommit(repo, message, [
    parent ? `from ${parent}\n` : "",
    ...edits,
    "\nget-mark :1\n",
  ]);
}

/** `tree` with each edited path set to its new content, whatever it held before. */
export async function editedTree(
  repo: Repository,
  tree: string,
  edits: PathEdit[],
): Promise<string> {
  // Deletions go first: a file may take the place of a folder that they empty.
  const deletions = edits.flatMap(({ path, after }) => (after ? [] : `D ${quoted(path)}\n`));
  const writes = edits.flatMap(({ path, after }) =>
    after ? `M ${after.mode} ${after.id} ${quoted(path)}\n` : [],
  );
  const stream = [`M 040000 ${tree} ""\n`, ...deletions, ...writes, 'ls ""\n\n'];
  const [, , id = ""] = (await importCommit(repo, "", stream)).split(/\s/);
  return id;
}

function importCommit(repo: Repository, message: string, body: Stream): Promise<string> {
  const seconds = Math.floor(Date.now() / 1000);
  const stream = [
    `commit ${SCRATCH}\nmark :1\n`,
    `committer ${AUTHOR.name} <${AUTHOR.email}> ${seconds} +0000\n`,
    data(message),
    ...body,
    // The reset keeps git from writing the ref, so several imports can run at once.
    `reset ${SCRATCH}\n`,
  ];
  const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
  return repo.git(["fast-import", "--quiet"], { input });
}

function quoted(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

function data(content: string | Buffer): Buffer {
  const bytes = Buffer.from(content);
  return Buffer.concat([Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from("\n")]);
}
