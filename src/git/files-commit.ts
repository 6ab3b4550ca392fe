import { AUTHOR, type Repository } from "./repository.ts";

/** New content by path; `null` deletes a file or folder. */
export type Files = Map<string, string | Buffer | null>;

/** Commits `files` on top of `parent` in a single git process. */
export function commitFiles(
  repo: Repository,
  { parent, message, files }: { parent: string | undefined; message: string; files: Files },
): Promise<string> {
  const seconds = Math.floor(Date.now() / 1000);
  const stream = [
    "commit refs/scratch/files\nmark :1\n",
    `committer ${AUTHOR.name} <${AUTHOR.email}> ${seconds} +0000\n`,
    data(message),
    parent ? `from ${parent}\n` : "",
    ...[...files].flatMap(([path, content]) =>
      content === null ? [`D ${path}\n`] : [`M 100644 inline ${path}\n`, data(content)],
    ),
    "\nget-mark :1\n",
  ];
  const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
  return repo.git(["fast-import", "--quiet", "--force"], { input });
}

function data(content: string | Buffer): Buffer {
  const bytes = Buffer.from(content);
  return Buffer.concat([Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from("\n")]);
}
