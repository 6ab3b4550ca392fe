import { listTree, readCommit, writeCommit, writeTree } from "../git/objects.js";
import { objectionTo } from "../git/rules.js";
import { isBot, user } from "../model/accounts.js";
import { found, Refusal, requireFields } from "../model/refusals.js";
import { created, ok } from "./replies.js";

const WEB_FLOW = { name: "GitHub", email: "noreply@github.com" };
const TYPE_OF_MODE = {
  100644: "blob",
  100755: "blob",
  120000: "blob",
  160000: "commit",
  "040000": "tree",
};

const unprocessable = (message) => new Refusal(422, message);

export const gitData = {
  "POST /git/blobs"({ git }, { body, need }) {
    need("contents");
    requireFields(body, "content");
    const content = Buffer.from(body.content, body.encoding === "base64" ? "base64" : "utf8");
    return created({ sha: git.write("blob", content) });
  },

  "GET /git/blobs/{file_sha}"({ git }, { params, need }) {
    need("contents");
    found(git.typeOf(params.file_sha) === "blob");
    return ok(viewBlob(git, params.file_sha));
  },

  "POST /git/trees"({ git }, { body: { base_tree, tree }, need }) {
    need("contents");
    if (!tree?.length) throw unprocessable("Invalid tree info");
    if (base_tree && !git.resolve(`${base_tree}^{tree}`)) {
      throw unprocessable("base_tree is not a valid tree oid");
    }
    const entries = tree.map((entry) => storeEntry(git, base_tree, entry));
    return created(viewTree(git, writeTree(git, base_tree, entries)));
  },

  "GET /git/trees/{tree_sha}"({ git }, { params, query, need }) {
    need("contents");
    const sha = found(git.resolve(`${params.tree_sha}^{tree}`));
    return ok(viewTree(git, sha, { recursive: "recursive" in query }));
  },

  "POST /git/commits"(world, { body, by, need }) {
    need("contents");
    requireFields(body, "message", "tree");
    return created(viewCommit(world, createCommit(world, body, by)));
  },

  "GET /git/commits/{commit_sha}"(world, { params, need }) {
    need("contents");
    found(world.git.typeOf(params.commit_sha) === "commit");
    return ok(viewCommit(world, params.commit_sha));
  },

  "GET /git/ref/{ref}"({ git }, { params, need }) {
    need("contents");
    return ok(viewRef(git, `refs/${params.ref}`));
  },

  "GET /git/matching-refs/{ref}"({ git }, { params, need }) {
    need("contents");
    const refs = git.lines(["for-each-ref", "--format=%(refname)"]);
    return ok(
      refs.filter((ref) => ref.startsWith(`refs/${params.ref}`)).map((ref) => viewRef(git, ref)),
    );
  },

  "POST /git/refs"(world, { body, by, need }) {
    need("contents");
    requireFields(body, "ref", "sha");
    if (!/^refs\/.+\/./.test(body.ref)) throw unprocessable(`${body.ref} is not a valid ref name.`);
    if (world.git.ref(body.ref)) throw unprocessable("Reference already exists");
    return created(moveRef(world, { ref: body.ref, to: body.sha }, by));
  },

  "PATCH /git/refs/{ref}"(world, { params, body, by, need }) {
    need("contents");
    requireFields(body, "sha");
    const ref = `refs/${params.ref}`;
    const from = world.git.ref(ref);
    if (!from) throw unprocessable("Reference does not exist");
    return ok(moveRef(world, { ref, to: body.sha, ancestor: body.force ? undefined : from }, by));
  },
};

function storeEntry(git, base, { path, mode, sha, content }) {
  const type = TYPE_OF_MODE[mode];
  if (!type) throw unprocessable("Must supply a valid tree.mode");
  if ((sha === undefined) === (content === undefined)) {
    throw unprocessable("Must supply either tree.sha or tree.content.");
  }
  if (sha === null && !git.resolve(`${base}:${path}`))
    throw unprocessable("GitRPC::BadObjectState");
  if (sha && type !== "commit" && git.typeOf(sha) !== type) {
    throw unprocessable(`tree.sha ${sha} is not a valid ${type}`);
  }
  return { path, mode, sha: content === undefined ? sha : git.write("blob", content) };
}

function createCommit(world, { message, tree, parents = [], author, committer, signature }, by) {
  const { git } = world;
  if (git.typeOf(tree) !== "tree") throw unprocessable("Tree SHA does not exist");
  if (parents.some((parent) => git.typeOf(parent) !== "commit")) {
    throw unprocessable("Parent SHA does not exist or is not a commit object");
  }
  const signed = isBot(by) && !author && !committer && !signature;
  const date = world.clock.now();
  const caller = { name: by, email: `${user(by).id}+${by}@users.noreply.github.com`, date };
  const people = {
    author: { ...caller, ...author },
    committer: { ...caller, ...(signed ? WEB_FLOW : (committer ?? author)) },
  };
  const sha = writeCommit(git, { tree, parents, message, signed, ...people });
  if (signed) world.signed.add(sha);
  return sha;
}

function moveRef(world, { ref, to, ancestor }, by) {
  const { git } = world;
  if (!git.typeOf(to)) throw unprocessable("Object does not exist");
  if (ancestor && git.mergeBase(ancestor, to) !== ancestor) {
    throw unprocessable("Update is not a fast forward");
  }
  const objection = objectionTo(world, git, { ref, to }, by);
  if (objection) throw objection.refusal;
  if (git.ask(["update-ref", ref, to]) === undefined)
    throw unprocessable("Reference update failed");
  return viewRef(git, ref);
}

function viewRef(git, ref) {
  const sha = found(git.ref(ref));
  return { ref, object: { type: git.typeOf(sha), sha } };
}

function viewTree(git, sha, options) {
  return { sha, tree: listTree(git, sha, options), truncated: false };
}

export function viewBlob(git, sha) {
  const bytes = git.bytes(["cat-file", "blob", sha]);
  const content = bytes.toString("base64").replace(/.{1,60}/g, "$&\n");
  return { sha, size: bytes.length, encoding: "base64", content };
}

export function viewCommit(world, sha) {
  const verified = world.signed.has(sha);
  return {
    ...readCommit(world.git, sha),
    verification: { verified, reason: verified ? "valid" : "unsigned" },
    html_url: `${world.repository.html_url}/commit/${sha}`,
  };
}
