// Which faults of git and of GitHub's API are permanent, and what each one's remedy is.
import { expect, it } from "vitest";
import { lacksCommit, remedyForGit } from "../../src/git/faults.ts";
import { ApiError } from "../../src/github/api/errors.ts";

/** As `git push --atomic --porcelain` reports a refusal of one ref among two. */
function rejected(reason, remote = "") {
  return `remote: ${remote}
error: failed to push some refs to 'https://github.com/acme/widgets.git'
!\t4be91c0:refs/ralph-state/issue-1\t[remote rejected] (atomic transaction failed)
!\t99244b3:refs/heads/ralph/issue-1\t[remote rejected] (${reason})`;
}

const unable = (why) => `fatal: unable to access 'https://github.com/acme/widgets.git/': ${why}`;
const answered = (status, remote = "") =>
  `remote: ${remote}\n${unable(`The requested URL returned error: ${status}`)}`;

const BY_HOOK = "pre-receive hook declined";
const BY_RULE = "push declined due to repository rule violations";

it.each([
  rejected("cannot lock ref 'refs/heads/ralph/issue-1': is at 1a2b but expected 3c4d"),
  rejected("failure", "fatal error in commit_refs"),
  rejected(
    "Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.",
  ),
  rejected("Internal Server Error"),
  rejected("a reason that was not found before"),
  answered(408),
  answered(429),
  answered(503),
  unable("Could not resolve host: github.com"),
  unable("CONNECT tunnel failed, response 502"),
  "fatal: remote error: upload-pack: not our ref 4be91c0",
])("git is tried again after %j", (said) => {
  expect(remedyForGit(said)).toBeUndefined();
});

it.each([
  [
    ".github/workflows",
    rejected(
      "refusing to allow a GitHub App to create or update workflow `.github/workflows/lock.yml` without `workflows` permission",
    ),
  ],
  ["push protection", rejected(BY_RULE, "error: GH013: …\nremote: - Push cannot contain secrets")],
  ["Settings > Rules", rejected(BY_RULE)],
  ["Settings > Branches", rejected("protected branch hook declined")],
  ["too large", rejected(BY_HOOK, "error: GH001: Large files detected.")],
  ["too large", "error: RPC failed; HTTP 413 curl 22"],
  ["email", rejected("push declined due to email privacy restrictions", "error: GH007: …")],
  ["git lfs push", rejected(BY_HOOK, "error: GH008: Your push referenced unknown Git LFS objects")],
  ["A hook", rejected(BY_HOOK, "The ticket is locked.")],
  ["Rename the branch", rejected("directory file conflict")],
  ["--unshallow", rejected("shallow update not allowed")],
  ["hideRefs", rejected("deny updating a hidden ref")],
  ["cannot write", "error: remote unpack failed: unable to create temporary object directory"],
  ["Unarchive", answered(403, "This repository was archived so it is read-only.")],
  ["allow list", answered(403, "The repository owner has an IP allow list enabled")],
  ["single sign-on", answered(403, "The `acme' organization has enabled or enforced SAML SSO.")],
  ["contents: write", answered(403, "Write access to repository not granted.")],
  ["cannot see it", "fatal: repository 'https://github.com/acme/widgets.git/' not found"],
  ["expired", "fatal: could not read Username for 'https://github.com': terminal prompts disabled"],
  ["has moved", answered(301)],
  ["HTTPS_PROXY", unable("CONNECT tunnel failed, response 407")],
  ["HTTPS_PROXY", unable("Received HTTP code 403 from proxy after CONNECT")],
  ["GIT_SSL_CAINFO", unable("SSL certificate problem: self-signed certificate")],
  ["still there", "fatal: '/gone' does not appear to be a git repository"],
  ["protocol.allow", "fatal: transport 'file' not allowed"],
])("git's remedy says %j for %j", (remedy, said) => {
  expect(remedyForGit(said)).toContain(remedy);
});

it("knows when a server lacks a commit", () => {
  expect(lacksCommit("fatal: remote error: upload-pack: not our ref 4be91c0")).toBe(true);
  expect(lacksCommit(answered(503))).toBe(false);
});

// GitHub sends this header whatever the reason for its refusal.
const headers = { "x-accepted-github-permissions": "pull_requests=read" };
const failure = (status, said) => new ApiError("POST /x", { status, said, headers });

it.each([
  [403, "Resource not accessible by integration", '"pull-requests: write"'],
  [401, "Bad credentials", "expired"],
  [404, "Not Found", "cannot see it"],
  [403, "Repository was archived so is read-only.", "Unarchive"],
  [403, "the `acme` organization has an IP allow list enabled", "Use a runner"],
  [403, "Resource protected by organization SAML enforcement.", "single sign-on"],
  [403, "This installation has been suspended", "Unsuspend"],
  [403, "Unable to create comment because issue is locked.", "Unlock"],
  [410, "Issues are disabled for this repo", "Turn on Issues"],
  [410, "This issue was deleted", "Open a new one"],
  [422, "Repository rule violations found", "Settings > Rules"],
  [422, 'Validation Failed: {"resource":"PullRequest","field":"base","code":"invalid"}', "Restore"],
  [422, "No commits between main and ralph/issue-1", "already has"],
  [422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow", "Actions tab"],
  [422, "Workflow does not have 'workflow_dispatch' trigger", "ralph init"],
  [422, "Event 'workflow_dispatch' is not allowed to trigger Actions workflows.", "A policy"],
  [500, "The proxy answered 407 No for api.github.com:443.", "HTTPS_PROXY"],
  [500, "self-signed certificate in certificate chain", "NODE_EXTRA_CA_CERTS"],
])("the API's %i %j is permanent, with a remedy and a quote", (status, said, remedy) => {
  const { isTransient, message } = failure(status, said);

  expect(isTransient).toBe(false);
  expect(message.split("GitHub said: ")).toEqual([
    expect.stringContaining(remedy),
    `${said} (${status})`,
  ]);
});

it.each([403, 409, 422])("an unknown %i is only quoted", (status) => {
  expect(failure(status, "No.").message).toBe(`POST /x failed. GitHub said: No. (${status})`);
});

it.each([
  [502, "Bad gateway"],
  [408, "Request timeout"],
  [500, "The proxy answered 503 Busy for api.github.com:443."],
  [422, "Could not resolve to a node"],
])("the API's %i %j is transient", (status, said) => {
  expect(failure(status, said).isTransient).toBe(true);
});
