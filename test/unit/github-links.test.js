import { describe, expect, it } from "vitest";
import { fingerprint } from "../../src/contract/digest.ts";
import { Issue, pinIssue } from "../../src/contract/issue.ts";
import { newState } from "../../src/contract/state.ts";
import { linksOf } from "../../src/github/job/links.ts";
import { referencesIn } from "../../src/github/references.ts";
import { requestOf } from "../../src/loop/plan/request.ts";
import { startConnected } from "../support/github/connected.js";

const REPO = "https://github.com/acme/widgets";

it.each([
  ["See #57.", [57]],
  ["(#57), GH-58, gh-59 and #57 again", [57, 58, 59]],
  ["acme/widgets#57 and Acme/Widgets#58", [57, 58]],
  [`${REPO}/issues/57#issuecomment-1, ${REPO}/pull/58/files.`, [57, 58]],
  [`[the report](${REPO}/issues/57) and <${REPO}/pull/58>`, [57, 58]],
  [`<details>See #57 and <a href="${REPO}/pull/58">this</a></details>`, [57, 58]],
  ["| a |\n|-|\n| **#57** |\n\n> - #58", [57, 58]],
  ["other/widgets#57 acme/widgets-2#57 x/acme/widgets#57", []],
  [`${REPO}-2/issues/57 https://example.com/acme/widgets/issues/57 ${REPO}/discussions/57`, []],
  ["https://example.com/?q=#57 [#57](https://example.com) page#57 #57a #0", []],
  ["`#57`\n\n```\n#57\n```\n\n    #57\n\n<code>#57</code>\n\n<pre>\n\n#57\n\n</pre>", []],
  [`<!-- #57 -->\n\n[](${REPO}/issues/57) ![#57](a.png)\n\n[unused]: ${REPO}/issues/57`, []],
])("finds the references in %j", (text, numbers) => {
  expect(referencesIn([text], REPO)).toEqual(numbers);
});

describe("a linked issue", () => {
  async function start() {
    const { fake, context, logged } = await startConnected();
    fake.openIssue({ title: "Report", body: "It breaks.<!-- Unseen -->", by: "outsider" });

    /** Approves `text` now. The job reads its links after `meanwhile`. */
    function read(text, meanwhile = () => {}) {
      const at = fake.tick();
      fake.tick();
      meanwhile();
      return linksOf(context, pinIssue("Ask", text), { topic: { number: 99 }, at });
    }
    return { fake, read, logged };
  }

  const REPORT = { number: 1, title: "Report", body: "It breaks.", comments: [] };

  it("comes with what its author and writers said, and nobody else", async () => {
    const { fake, read } = await start();
    for (const by of ["outsider", "triager", "helper[bot]", "writer"]) fake.comment(1, by, { by });
    fake.comment(1, "/ralph retry Do more", { by: "writer" });

    expect(await read("See #1")).toEqual([{ ...REPORT, comments: ["outsider", "writer"] }]);
  });

  it("loses only the comments that were written or edited after the approval", async () => {
    const { fake, read } = await start();
    const { comment } = fake.comment(1, "Harmless", { by: "outsider" }).payload;

    const links = await read("See #1", () => {
      fake.editComment(comment.id, "Edited");
      fake.comment(1, "New", { by: "outsider" });
    });

    expect(links).toEqual([REPORT]);
  });

  const refuse = (isIt, reply) => (fake) => fake.intercept((request) => isIt(request) && reply);

  it.each([
    ["its body is edited later", (fake) => fake.editIssue(1, { body: "New", by: "outsider" })],
    ["its title is edited later", (fake) => fake.editIssue(1, { title: "New", by: "outsider" })],
    [
      "GitHub does not say what has changed",
      (fake) => {
        fake.comment(1, "New");
        refuse(({ kind }) => kind === "graphql", { status: 403, body: {} })(fake);
      },
    ],
    ["it was deleted", refuse(({ path }) => path.endsWith("/1"), { status: 410, body: {} })],
    [
      "it was transferred",
      (fake) => {
        const moved = {
          status: 301,
          headers: { location: `${fake.apiUrl}/repositories/7/issues/1` },
        };
        refuse(({ path }) => path.endsWith("/widgets/issues/1"), moved)(fake);
        refuse(({ path }) => path.includes("/7/"), { status: 200, body: fake.issue(1) })(fake);
      },
    ],
  ])("is left out, with a line in the log, when %s", async (_, change) => {
    const { fake, read, logged } = await start();

    expect(await read("See #1", () => change(fake))).toEqual([]);
    expect(logged).toEqual([expect.stringContaining("Agents do not get #1")]);
  });

  it("is left out when it is opened after the approval, or never", async () => {
    const { fake, read } = await start();

    const links = await read("#2, #333 and #1", () => fake.openIssue({ title: "Planted" }));

    expect(links).toEqual([REPORT]);
  });

  it.each([
    ["a person's pull request", { head: "topic" }, "Words"],
    ["a bot's", { head: "topic", by: "helper[bot]" }, ""],
    ["Ralph's, opened with a personal token", { head: "ralph/issue-9" }, ""],
  ])("has a body only if a person wrote it: %s", async (_, pull, body) => {
    const { fake, read } = await start();
    fake.openPull({ ...pull, title: "Change", body: "Words" });

    expect(await read("See #2")).toEqual([{ number: 2, title: "Change", body, comments: [] }]);
  });

  it("is bounded in number and size, and leads no further", async () => {
    const { fake, read } = await start();
    const numbers = Array.from({ length: 7 }, () =>
      fake.openIssue({ title: "Long", body: `See #1. ${"x".repeat(60_000)}` }),
    );
    for (const letter of "abc") fake.comment(2, letter.repeat(8000));

    const links = await read(numbers.map((number) => `#${number}`).join(" "));

    expect(links.map(({ number }) => number)).toEqual([2, 3, 4, 5, 6]);
    expect(links[0].body).toHaveLength(10_000);
    expect(links[0].comments).toEqual([`${"b".repeat(1999)}…`, "c".repeat(8000)]);
  });

  it("costs no request when the issue refers only to itself", async () => {
    const { fake, read } = await start();

    expect(await read("This is #99")).toEqual([]);
    expect(fake.requests).toEqual([]);
  });

  it("is hashed alike when the state is read back, and is no new request", async () => {
    const { read } = await start();
    const plain = pinIssue("Ask", "See #1");
    const linked = { ...plain, links: await read(plain.body) };
    const stateWith = (issue) =>
      newState({ name: "a", branch: "a", issue, base: { branch: "main", commit: "c" } });

    for (const issue of [plain, linked]) {
      expect(JSON.stringify(Issue.parse(issue))).toBe(JSON.stringify(issue));
      expect(requestOf(stateWith(issue)).issue).toBe(fingerprint([plain, []]));
    }
  });
});
