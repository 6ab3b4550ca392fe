import { rmSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "./repository.js";

const SIGNATURE = "-----BEGIN PGP SIGNATURE-----\n \n ZmFrZQ==\n -----END PGP SIGNATURE-----";

export function listTree(git, tree, { recursive = false } = {}) {
  const listing = git.run(["ls-tree", "-z", "--long", ...(recursive ? ["-r", "-t"] : []), tree]);
  const rows = listing.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]+)/g);
  return [...rows].map(([, mode, type, sha, size, path]) => {
    return { path, mode, type, sha, size: type === "blob" ? Number(size) : undefined };
  });
}

/** Lays `entries` over the tree `base`. A null `sha` removes the path. */
export function writeTree(git, base, entries) {
  const filesOf = (tree) =>
    listTree(git, tree, { recursive: true }).filter(({ type }) => type !== "tree");

  let files = base ? filesOf(base) : [];
  for (const entry of entries) {
    files = files.filter(({ path }) => !`${path}/`.startsWith(`${entry.path}/`));
    if (entry.sha === null) continue;
    const within = (file) => ({ ...file, path: `${entry.path}/${file.path}` });
    files.push(...(entry.mode === "040000" ? filesOf(entry.sha).map(within) : [entry]));
  }

  const index = join(git.dir, "scratch-index");
  rmSync(index, { force: true });
  const staging = openRepository(git.dir, { GIT_INDEX_FILE: index });
  const rows = files.map(({ mode, sha, path }) => `${mode} ${sha}\t${path}\0`);
  staging.run(["update-index", "-z", "--index-info"], rows.join(""));
  return staging.run(["write-tree"]);
}

export function writeCommit(git, { tree, parents, author, committer, message, signed }) {
  const stamp = ({ name, email, date }) =>
    `${name} <${email}> ${Math.floor(Date.parse(date) / 1000)} +0000`;
  const headers = [
    `tree ${tree}`,
    ...parents.map((sha) => `parent ${sha}`),
    `author ${stamp(author)}`,
    `committer ${stamp(committer)}`,
    ...(signed ? [`gpgsig ${SIGNATURE}`] : []),
  ];
  return git.write("commit", `${headers.join("\n")}\n\n${message}`);
}

export function readCommit(git, sha) {
  const format = ["%T", "%P", "%an", "%ae", "%aI", "%cn", "%ce", "%cI", "%B"].join("%x00");
  const [tree, parents, ...rest] = git.run(["log", "-1", `--format=${format}`, sha]).split("\0");
  const person = ([name, email, date]) => {
    return { name, email, date: new Date(date).toISOString().replace(".000", "") };
  };
  return {
    sha,
    tree: { sha: tree },
    parents: parents ? parents.split(" ").map((parent) => ({ sha: parent })) : [],
    author: person(rest),
    committer: person(rest.slice(3)),
    message: rest[6],
  };
}
