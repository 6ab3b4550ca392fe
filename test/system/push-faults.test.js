// Real git meets each kind of refusal, from the fake GitHub or from a local repository.
import { expect, it, onTestFinished } from "vitest";
import { openClone } from "../../src/git/clone.ts";
import { RefsMoved } from "../../src/git/remote.ts";
import { startConnected } from "../support/github/connected.js";
import { refusePush } from "../support/github/git/push.js";
import { createRepository, git, scratch, writeFiles } from "../support/machine.js";

const [STATE, BRANCH] = ["refs/ralph-state/issue-1", "refs/heads/ralph/issue-1"];
const LOCKED = { reason: `cannot lock ref '${BRANCH}': reference already exists` };

async function pusherTo(origin) {
  const clone = await openClone(origin);
  onTestFinished(() => clone[Symbol.asyncDispose]());
  const to = await clone.remote.fetchOne("HEAD");
  return () => clone.remote.push([STATE, BRANCH].map((ref) => ({ ref, to })));
}

/** `objectionTo` is given the number of each push, and refuses it by returning something. */
async function start(objectionTo) {
  const { fake, context } = await startConnected();
  let pushes = 0;
  fake.intercept((request) => {
    const objection = request.body?.updates && objectionTo(++pushes, fake);
    return objection && refusePush(request, objection);
  });
  const push = await pusherTo({ url: `${fake.url}/acme/widgets.git`, token: context.token });
  const refs = () => git(fake.gitDir, "for-each-ref", "--format=%(refname)", STATE, BRANCH);
  return { push, refs, pushes: () => pushes };
}

it.each([
  LOCKED,
  { reason: "failure", details: ["fatal error in commit_refs"] },
  { reason: "Unable to determine if workflow can be created or updated due to timeout" },
])("pushes again after $reason", async (objection) => {
  const { push, refs, pushes } = await start((number) => number === 1 && objection);

  await push();

  expect([pushes(), refs()]).toEqual([2, `${BRANCH}\n${STATE}`]);
});

it("sees a lost race behind the same words, and writes nothing", async () => {
  const { push, refs, pushes } = await start((_, fake) => {
    git(fake.gitDir, "update-ref", BRANCH, "topic");
    return LOCKED;
  });

  const error = await push().catch((thrown) => thrown);

  expect(error).toBeInstanceOf(RefsMoved);
  expect([error.refs, pushes(), refs()]).toEqual([[BRANCH], 1, BRANCH]);
});

it("stops at once for a permanent reason, with its remedy", async () => {
  const { push, pushes } = await start(() => ({ reason: "protected branch hook declined" }));

  await expect(push()).rejects.toThrow(/Settings > Branches.*Git said:.*hook declined/);
  expect(pushes()).toBe(1);
});

it("gives up on an unknown reason, and only quotes it", async () => {
  const { push, pushes } = await start(() => ({ reason: "the moon is full" }));

  await expect(push()).rejects.toThrow(
    /^Cannot push to the repository. Ralph tried 5 times. Git said: .*the moon is full/,
  );
  expect(pushes()).toBe(5);
});

it.each([
  ["Switch to another branch", (folder) => git(folder, "checkout", "--orphan", "ralph/issue-1")],
  ["Rename the branch", (folder) => git(folder, "branch", "ralph")],
  ["A hook", (folder) => writeFiles(folder, { ".git/hooks/pre-receive": "#!/bin/sh\nexit 1" })],
  ["hideRefs", (folder) => git(folder, "config", "receive.hideRefs", "refs/ralph-state")],
])("says %j when a local repository refuses", async (remedy, obstruct) => {
  const folder = createRepository(scratch(), { "a.txt": "a\n" });
  const push = await pusherTo({ url: folder });
  obstruct(folder);

  await expect(push()).rejects.toThrow(remedy);
});
