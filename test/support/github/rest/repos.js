import { listTree } from "../git/objects.js";
import { ACCOUNTS, user } from "../model/accounts.js";
import { found, Refusal } from "../model/refusals.js";
import { viewBlob, viewCommit } from "./git-data.js";
import { ok } from "./replies.js";

const PERMISSION_OF_ROLE = { admin: "admin", write: "write", triage: "read" };
const RAW = { "content-type": "application/vnd.github.raw+json; charset=utf-8" };
const FILE_STATUS = { A: "added", D: "removed", M: "modified", T: "changed" };

export const repos = {
  "GET /": (world) => ok({ ...world.repository, ...world.settings.repository }),

  "GET /collaborators/{username}/permission"(_world, { params: { username } }) {
    if (!ACCOUNTS.has(username)) throw new Refusal(404, `${username} is not a user`);
    const { role = "" } = ACCOUNTS.get(username);
    const permission = PERMISSION_OF_ROLE[role] ?? "none";
    return ok({ permission, role_name: role, user: user(username) });
  },

  "GET /rules/branches/{branch}"({ settings, repository }, { params }) {
    const source = { ruleset_source_type: "Repository", ruleset_source: repository.full_name };
    const everywhere = settings.signedCommits ? ["required_signatures"] : [];
    const types = [...everywhere, ...(settings.rules[params.branch] ?? [])];
    return ok(types.map((type) => ({ type, ruleset_id: 1, ...source })));
  },

  "GET /rulesets/{ruleset_id}": ({ settings, repository }) =>
    ok({
      id: 1,
      name: "Rules",
      source: repository.full_name,
      enforcement: "active",
      current_user_can_bypass: settings.mayBypassRules ? "always" : "never",
    }),

  "GET /compare/{basehead}"(world, { params, need }) {
    need("contents");
    const { git } = world;
    const ends = params.basehead.split("...").map((name) => name.replace(/^acme:/, ""));
    const [base, head] = ends.map((name) => found(git.resolve(`${name}^{commit}`)));
    const common = git.mergeBase(base, found(head));
    if (!common) throw new Refusal(404, `No common ancestor between ${ends.join(" and ")}.`);

    const ahead = git.lines(["rev-list", "--reverse", `${base}..${head}`]);
    const behind = git.lines(["rev-list", `${head}..${base}`]);
    const statuses = ahead.length > 0 ? ["ahead", "diverged"] : ["identical", "behind"];
    return ok({
      status: statuses[Math.sign(behind.length)],
      ahead_by: ahead.length,
      behind_by: behind.length,
      total_commits: ahead.length,
      base_commit: listedCommit(world, base),
      merge_base_commit: listedCommit(world, common),
      commits: ahead.map((sha) => listedCommit(world, sha)),
      files: git.lines(["diff-tree", "-r", "--name-status", common, head]).map(changedFile),
      html_url: `${world.repository.html_url}/compare/${params.basehead}`,
    });
  },

  "GET /contents/{path}"({ git }, { params: { path }, query: { ref = "HEAD" }, headers, need }) {
    need("contents");
    const commit = git.resolve(`${ref}^{commit}`);
    if (!commit) throw new Refusal(404, `No commit found for the ref ${ref}`);
    const sha = found(git.resolve(`${commit}:${path}`));
    if (git.typeOf(sha) === "tree") return ok(listFolder(git, sha, path));
    if (headers.accept?.includes(".raw"))
      return { ...ok(git.bytes(["cat-file", "blob", sha])), headers: RAW };
    return ok({ type: "file", name: path.split("/").at(-1), path, ...viewBlob(git, sha) });
  },
};

function listedCommit(world, sha) {
  const { parents, html_url, sha: _, ...commit } = viewCommit(world, sha);
  return { sha, commit, parents, html_url };
}

function changedFile(line) {
  const [letter, filename] = line.split("\t");
  return { filename, status: FILE_STATUS[letter] };
}

function listFolder(git, tree, folder) {
  return listTree(git, tree).map(({ path: name, type, sha, size = 0 }) => {
    const path = folder ? `${folder}/${name}` : name;
    return { type: type === "tree" ? "dir" : "file", name, path, sha, size };
  });
}
