import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RalphError } from "../../src/contract/errors.ts";
import {
  checklistOf,
  Issue,
  issueFromFile,
  listedTasks,
  pinIssue,
} from "../../src/contract/issue.ts";

const bodyOf = (text) => pinIssue("Title", text).body;

describe("pinIssue", () => {
  it.each([null, undefined, "", "\uFEFF \r\n"])("takes %j as an empty body", (body) => {
    expect(pinIssue(" Fix\u200B  it\n", body)).toEqual({ title: "Fix it", body: "", comments: [] });
  });

  it.each([
    ["line ends", "\uFEFFa\r\nb\rc\r\n", "a\nb\nc"],
    ["a comment block", "<!-- x\n\ny -->\n\na\n\n<!-- z -->\n\nb", "a\n\nb"],
    ["an inline comment", "a <!-- x -->b <!-- y\nz -->", "a b"],
    ["a comment that is never closed", "a\n\n<!-- x\n\ny", "a"],
    ["the shortest comment", "<!-->a", "a"],
    ["a fence in a comment", "a\n\n<!--\n```\nx\n```\n-->", "a"],
    ["a fence in a comment left open", "<div><!--\n\n```\nx\n```\n\n<p>-->a", "<div>\na"],
    ["a comment in a quote", "> a <!-- x -->", "> a"],
    ["a comment between escaped backticks", "\\`<!-- x -->\\`", "\\`\\`"],
    ["a comment after a backtick in a tag", 'a <b id="`"><!-- x -->`', 'a <b id="`">`'],
    ["a link used as a comment", "[//]: # (x)\n\na", "a"],
    ["invisible characters", "a\u200Bb\u202Ec\u{E0041}\u00AD\u2060d\u200De\x1B", "abcde"],
    ["a text hidden behind an emoji", "😀\u{E0101}\u{E0102}🏴\u{E0078}\u{E007F}", "😀🏴"],
    ["colour codes", "\x1B[1;32ma\x1B[0m", "a"],
    ["no-break spaces in marks", "#\u00A0a\n-\u00A0[\u00A0]\u00A0b", "# a\n- [ ] b"],
    ["a run of joiners", "می\u200C\u200D\u200Cرود", "می\u200Cرود"],
  ])("cleans %s", (_, text, clean) => {
    expect(bodyOf(text)).toBe(clean);
  });

  it.each([
    "```html\n<!-- x -->\u200B  \n\n\n\n### A\n\n_No response_\n```",
    "    <!-- x -->\u200B",
    "- a\n\n  ~~~\n  <!-- x -->\n  ~~~",
    "Keep `<!-- x -->` and `` ` \u200B ``.",
    "An open <!-- is text in a paragraph",
    "👨‍👩‍👧 👩🏽‍💻 ❤️‍🔥 🏳️‍🌈 1️⃣ ⚠️ 🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
    "می\u200Cخواهم क्\u200Dष 葛\u{E0100}",
  ])("leaves %j alone", (text) => {
    expect(bodyOf(text)).toBe(text);
  });

  it("reads an issue form as prose", () => {
    const fields = ["### Logs", "_No response_", "### What", "It breaks.", "### Returns", "None"];
    const form = [...fields, "### Output", "```shell\r\n\r\n```", "### Why", "Speed."];
    expect(bodyOf(form.join("\r\n\r\n"))).toBe(
      "### What\n\nIt breaks.\n\n### Returns\n\nNone\n\n### Why\n\nSpeed.",
    );
  });

  it("cleans comments, and drops those left empty", () => {
    const { comments } = pinIssue("T", "", ["a\r\nb<!-- x -->\u200B", "<!-- y -->"]);
    expect(comments).toEqual(["a\nb"]);
    expect(Issue.parse({ title: "T", body: "" }).comments).toEqual([]);
  });

  it("never throws, and what it gives is read or refused with a remedy", () => {
    const pieces = fc.constantFrom(
      ...["<!--", "-->", "```", "```ralph\n", "`", "\n", "\n\n", "\r", "> ", "- ", "  ", "\t"],
      ...["tasks:", "title: ", "task_id: ", "&a ", "*a", "<<: ", "{", "}", "[", "]", "\0", "x"],
      ...["\ntasks:\n- title: a\n  ", "### ", "_No response_", "\uD83D", "!!set ", "? ", ": "],
    );
    const property = fc.property(fc.array(pieces, { size: "medium" }), (parts) => {
      const issue = pinIssue("T", parts.join(""));
      expect(issue.body).not.toMatch(/[\r\0]/);
      try {
        listedTasks(issue);
      } catch (error) {
        expect(error).toBeInstanceOf(RalphError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("size limits", () => {
  it("counts characters", () => {
    expect(listedTasks(pinIssue("T", "😀".repeat(65_536)))).toBeUndefined();
    expect(() => listedTasks(pinIssue("T", "a".repeat(65_537)))).toThrow(/65,536 characters/);
    expect(() => listedTasks(issueFromFile("a.md", "a".repeat(65_537)))).toThrow(/Split it/);
  });

  it("counts comments together", () => {
    const comments = Array(5).fill("a".repeat(60_000));
    expect(() => listedTasks(pinIssue("T", "", comments))).toThrow(/262,144 characters/);
  });

  it.each([">", "- ", "*a_ ", "[", "a <!--"])("still finds a comment after many of %j", (unit) => {
    expect(bodyOf(`${unit.repeat(65_000 / unit.length)}\n\n<!-- x -->`)).not.toContain("x");
  });
});

describe("checklistOf", () => {
  const criteria = (...lines) => checklistOf(pinIssue("T", lines.join("\r\n")));

  it("reads every kind of box", () => {
    expect(
      criteria("- [ ] a", "  * [x] b `c`", "    more", "", "1. [X] d", "2) [ ]\te", "+ [ ] a"),
    ).toEqual(["a", "b `c` more", "d", "e"]);
  });

  it("passes over quotes, code, comments, links and empty boxes", () => {
    const lines = ["> - [ ] a", "```\n- [ ] b\n```", "<!--\n- [ ] c\n-->", "- [x](d)", "- [ ] "];
    expect(criteria(...lines, "", "[ ] e")).toEqual([]);
  });

  it("tells a form's boxes from criteria", () => {
    expect(
      criteria(
        "### Checks\n\n- [x] I have searched existing issues",
        "- [x] I'm willing to submit a PR",
        "### Operating system\n\n- [x] Linux",
        "### Code of Conduct\n\n- [x] Agreed",
        "### Done when\n\n- [ ] I can search issues\n- [ ] The README links the code of conduct",
      ),
    ).toEqual(["I can search issues", "The README links the code of conduct"]);
  });

  it.each([
    ["## Acceptance", "I confirm deletion before files are removed"],
    ["Paths break.\n\n### Platforms\n", "Works on Windows"],
    ["### Terms", "The glossary has them"],
    ["## Optional arguments", "They have defaults"],
    ["## Environment variables", "PORT is read"],
    ["## Alternative text", "Images have it"],
    ["## Out of scope\nCaching.\n## Backend", "It stores slugs"],
    ["**Out of scope**\n\nCaching.\n\n**Backend**", "It stores slugs"],
    ["Optional:\n- [ ] Caching\n\nThe rest is needed.", "It stores slugs"],
    ["- Nice to have\n  - [ ] Caching", "It stores slugs"],
    ["## Environment\n### Acceptance criteria", "It stores slugs"],
    ["### Describe the solution you'd like\n", "It stores slugs"],
    ["### Tasks\n\n#### Backend\n", "It stores slugs"],
    ["### Context\n\nTo do:", "It stores slugs"],
    ["Related: #12", "It stores slugs"],
    ["I tried it, and it breaks.", "It stores slugs"],
    ["Slugs.", "Optional arguments have defaults"],
  ])("counts a box under %j: %s", (heading, item) => {
    expect(criteria(heading, `- [ ] ${item}`)).toEqual([item]);
  });

  it.each([
    ...["## Out of scope", "## 4. Non-goals", "## Alternatives considered", "## Optional"],
    ...["## ✨ Nice-to-have", "## Future work", "## Environment", "## What I’ve tried"],
    ...["## Steps to reproduce", "## Acceptance criteria (optional)", "## Out of scope (for now)"],
    ...["## Out of scope\n### Changes", "**Nice to have:**\n\nIf there is time.", "I tried these:"],
    "## Acceptance criteria\nStretch goals:",
  ])("counts no box under %j", (title) => {
    expect(criteria("- [ ] a", "", title, "- [x] b", "  - [ ] c")).toEqual(["a"]);
  });

  it.each([
    ...["Which systems did you try?", "Checklist", "Validations", "Type of change", "Platform"],
    ...["Describe alternatives you've considered", "Would you like to work on this?"],
  ])("counts no box in a form's field %j", (label) => {
    const form = [`### ${label}\n`, "- [x] Linux", "- [x] Read the manual", "\n### Tasks\n"];
    expect(criteria(...form, "- [ ] a")).toEqual(["a"]);
  });

  it.each(["Optional: b", "**Bonus:** b", "(optional) b", "b (nice to have)", "~~b~~"])(
    "counts neither the box %j nor those under it",
    (item) => {
      expect(criteria("## Done when", `- [ ] ${item}`, "  - [ ] c", "- [ ] a")).toEqual(["a"]);
    },
  );
});

describe("issueFromFile", () => {
  it.each([
    ["\uFEFF# Add slugs #\r\n\r\nNow.\r\n", "Add slugs", "Now."],
    ["Add slugs\n===\nNow.", "Add slugs", "Now."],
    ["<!-- # No -->\n## Add slugs", "Add slugs", ""],
    ["Add slugs.\nNow.", "Add slugs.", "Add slugs.\nNow."],
    ["```\n# no\n```", "my slug", "```\n# no\n```"],
    ["---\na: b\n---\n# Add slugs", "Add slugs", "---\na: b\n---"],
  ])("finds the title of %j", (text, title, body) => {
    expect(issueFromFile("/tmp/my-slug.md", text)).toEqual({ title, body, comments: [] });
  });

  it("keeps a heading that is too long for a title", () => {
    const { title, body } = issueFromFile("a.md", `# ${"a".repeat(300)}`);
    expect([title.length, body.length]).toEqual([256, 302]);
  });

  it.each([
    ["a.md", " \n", "a.md is empty"],
    ["a.md", Buffer.from("# A", "utf16le").toString(), "Save it as UTF-8"],
    ["a.json", '{"a": 1}', "a.json lists no tasks"],
    ["a.yml", "a:\n\tb: 1", "a.yml, line 2: tabs"],
  ])("refuses %s holding %j", (name, text, message) => {
    expect(() => issueFromFile(name, text)).toThrow(message);
  });
});
