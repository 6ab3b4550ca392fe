// Whatever words go in, a GFM parser finds the same structure, and nothing that GitHub acts on.
import fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { expect, it } from "vitest";
import { defuse, oneLine } from "../../src/contract/text.ts";
import { code, quote, row, tableHead, text } from "../../src/report/markdown.ts";
import { renderFindings, WEAKENINGS } from "../../src/report/prove.ts";
import { renderNotice, renderThreadReply } from "../../src/report/replies.ts";
import { renderReport } from "../../src/report/report.ts";
import { renderStatus } from "../../src/report/status.ts";
import * as runs from "./report-states.js";

const PIECES = [
  ..."`\\|*_~[]()<>!#@&$:-+=\"'./ \n\r\t\0\u202e\u2028\ud83d",
  ...[" ", " ", "\n\n", "    ", "``", "```", "~~~", "**", "\\|", "---", "|-|", "1. ", "- [x] "],
  ...["word", "12", "東京", "@octocat", "@org/team", "a@b.co", "&commat;x", "&#64;x", ":shipit:"],
  ...["#12", "GH-12", "a/b#12", "fixes ", "Closes #12", "[skip ci]", "skip-checks: true"],
  ...["https://evil.test/a/b/issues/1", "www.evil.test", "[a](//evil.test)", "![a](b)", "[a]: b"],
  ...["<img src=x>", "</details>", "<!--", "[^1]", "[!NOTE]", "$x$", "\x1b[31m", '"] --> x'],
  ...["\n## ✅ Accepted", "\n/ralph stop", "\nCloses #7"],
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(""))
  .filter((words) => oneLine(words) !== "");

const parse = (markdown) =>
  fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const isWords = ({ type }) => type === "text" || type === "inlineCode";

/** Every node but the words. A quote may hold any number of lines, so its inside is left out. */
function structureOf(node) {
  if (node.type === "blockquote") return [];
  const inside = (node.children ?? []).filter((child) => !isWords(child)).flatMap(structureOf);
  return [{ type: node.type, html: node.type === "html" && node.value, inside }];
}

function expectInert(markdown) {
  const ours = markdown.replace(/\n\nCloses #7$/, "").replaceAll("pull request #8", "");
  expect(ours).not.toMatch(/\b(closes|fixes):?\s+((\w+\/\w+)?#\d|GH-\d|https:\S+\/issues\/)/i);
  expect(ours).not.toMatch(/\[skip ci\]|skip-checks:/i);
  expect(ours).not.toMatch(/^\/ralph|(?!\n)[\p{Cc}\p{Bidi_Control}]/mu);

  for (const node of nodesOf(parse(ours))) {
    if (node.type === "text") expect(node.value).not.toMatch(/@|#\d|GH-\d|:\/\/|:shipit:|\$x/);
    if (node.type === "link") expect(new URL(node.url).host).toBe("github.com");
    if (node.type === "code") {
      expect(node.value).toMatch(/^flowchart LR(\n {2}t\d+(\["[^"<>`#&\n]+"\]| --> t\d+))+$/);
    }
    if (node.type === "blockquote") {
      const types = node.children.flatMap(nodesOf).map(({ type }) => type);
      expect(["paragraph", "text", "inlineCode", "break"]).toEqual(expect.arrayContaining(types));
    }
  }
}

it("shows any words as themselves, in a paragraph and in a cell", () => {
  const bare = (words) => words.replace(/[`\s\u2060]/g, "");
  const property = fc.property(hostile, fc.constantFrom(text, code), (words, write) => {
    const [paragraph, table, ...rest] = parse(
      `${write(words)}\n\n${tableHead("A", "B")}\n${row(write(words), "end")}`,
    ).children;
    expect([paragraph.type, table.children[1].children.length, rest]).toEqual(["paragraph", 2, []]);
    for (const { children } of [paragraph, table.children[1].children[0]]) {
      expect(children.every(isWords)).toBe(true);
      expect(bare(children.map(({ value }) => value).join(""))).toBe(bare(defuse(oneLine(words))));
    }
    expectInert(`${write(words)}\n\n${quote(words)}`);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it("needs no fence longer than GitHub's parser takes", () => {
  expect(code(`${"`".repeat(80)}<img src=x>`)).toBe("```` ```…<img src=x> ````");
});

/** The keys whose strings come from people, agents or tests. */
const UNTRUSTED = new Set(
  `title reason success_criteria diagnosis claim notes summary subject name run problems flaky path
   test assumptions intent scope conflicts warnings unpriced rule source options decision answer
   restatement skills write setup agent branch id label from to paths`.split(/\s+/),
);

function filled(value, next, key) {
  if (typeof value === "string") return value && UNTRUSTED.has(key) ? next() : value;
  if (Array.isArray(value)) return value.map((item) => filled(item, next, key));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name, filled(inner, next, name)]),
  );
}

/** The state with every untrusted string replaced, and still one graph. */
function poisoned(state, words) {
  let used = 0;
  const next = () => words[used++ % words.length];
  const result = filled({ ...state, warnings: ["."], unpriced: ["."] }, next);
  for (const [index, task] of result.tasks.entries()) {
    task.id += index;
    task.dependencies = index > 0 ? [result.tasks[0].id] : [];
    task.threads = ["T1"];
    if (task.proof) task.proof.covers = [];
    if (task.question) task.question = result.ending.question;
  }
  return result;
}

function everyText(state, words) {
  const thread = { id: "T1", declined: words[0] };
  return [
    renderStatus(poisoned(state, words), runs.WITH_PULL, words[0]),
    ...(state.ending ? [renderReport(poisoned(state, words), runs.GITHUB)] : []),
    renderThreadReply(poisoned(state, words), thread, runs.GITHUB),
    renderNotice(words[0]),
  ];
}

it.each(["accepted", "partial", "blocked", "noChange", "running", "asking", "confirming"])(
  "lets no words change the structure of a text, or make GitHub act: %s",
  (name) => {
    const structuresOf = (texts) => texts.map((markdown) => structureOf(parse(markdown)));
    const expected = structuresOf(everyText(runs.STATES[name], ["harmless"]));
    const property = fc.property(fc.array(hostile, { minLength: 7, maxLength: 30 }), (words) => {
      const texts = everyText(runs.STATES[name], words);
      expect(structuresOf(texts)).toEqual(expected);
      texts.forEach(expectInert);
    });
    fc.assert(property, { seed: 2, numRuns: 20 });
  },
);

const FAILED = {
  name: ".",
  run: ".",
  kind: "repository",
  status: "failed",
  problems: ["."],
  flaky: [],
  ms: 1,
};
const FINDINGS = {
  outcome: "unproven",
  head: "a".repeat(40),
  base: "b".repeat(40),
  checks: [FAILED],
  logs: [],
  tests: [{ label: ".", path: ".", line: 3, didNotLoad: true }],
  weakened: [{ label: ".", path: ".", how: "loosened", source: "." }],
  renamed: [{ from: ".", to: "." }],
  steering: { paths: ["."], checks: [FAILED] },
  changes: { code: true, tests: true, config: true },
  notices: [{ kind: "dependency", subject: "." }],
  flaky: ["."],
  flakyOnBase: [],
  hunks: [{ path: ".", start: 1, end: 1, status: "pinned", test: "." }],
  warnings: ["."],
};

it("lets no words of a branch change the structure of what prove reports", () => {
  const render = (words) => {
    let used = 0;
    return renderFindings(
      filled(FINDINGS, () => words[used++ % words.length]),
      runs.GITHUB,
    );
  };
  const expected = structureOf(parse(render(["harmless"])));
  const property = fc.property(fc.array(hostile, { minLength: 7, maxLength: 30 }), (words) => {
    expect(structureOf(parse(render(words)))).toEqual(expected);
    expectInert(render(words));
  });
  fc.assert(property, { seed: 3, numRuns: 10 });
});

it("keeps the verdict of prove, and the weakened tests, when there is little room", () => {
  const hunks = Array.from({ length: 300 }, () => FINDINGS.hunks[0]);

  const report = renderFindings({ ...FINDINGS, hunks }, runs.GITHUB, 4000);

  expect(Buffer.byteLength(report)).toBeLessThanOrEqual(4000);
  expect(report).toMatch(/^## ⚠️ Unproven.*Old test has a looser assertion/s);
});

it("lets no kind of weakened test bury another", () => {
  const weakened = Object.keys(WEAKENINGS).flatMap((how) =>
    Array.from({ length: 500 }, (_, i) => ({ label: `test ${i}`, how })),
  );

  const report = renderFindings({ ...FINDINGS, weakened }, runs.GITHUB);

  for (const words of Object.values(WEAKENINGS)) expect(report).toContain(`${words}:** 470 more`);
});
