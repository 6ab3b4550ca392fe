import { describe, expect, it } from "vitest";
import { defuse, head, headline, printable, tail } from "../../src/contract/text.ts";

describe("printable", () => {
  it("drops colours, controls and reordering marks", () => {
    expect(printable("\x1B[31ma\x1B[0m\0\x07\u202Eb\u2066")).toBe("ab");
  });

  it("keeps tabs, lines and emoji", () => {
    expect(printable("a\tb\r\nc\rd\u2028👩‍💻")).toBe("a\tb\nc\nd\n👩‍💻");
  });
});

describe("defuse", () => {
  it.each([
    ["Fixes #1", "Fixes issue #1"],
    ["CLOSED: a/b#2", "CLOSED: issue a/b#2"],
    ["resolve GH-3", "resolve issue GH-3"],
    ["fix https://github.com/a/b/issues/4", "fix issue https://github.com/a/b/issues/4"],
    ["closes https://github.com/a/b/pull/5", "closes issue https://github.com/a/b/pull/5"],
    ["[skip ci] [CI Skip] [no ci]", "(skip ci) (CI Skip) (no ci)"],
    ["[skip actions] [actions skip]", "(skip actions) (actions skip)"],
    ["skip-checks: true", "skip-checks - true"],
    ["Fix the prefix #1, see #2", "Fix the prefix #1, see #2"],
  ])("turns %j into %j, once", (text, safe) => {
    expect(defuse(text)).toBe(safe);
    expect(defuse(safe)).toBe(safe);
  });
});

describe("headline", () => {
  it("gives one defused line", () => {
    expect(headline(" fi\0xes\n#1\r\nRalph-Task: x ", 72)).toBe("fixes issue #1 Ralph-Task: x");
  });

  it("quotes mentions, and leaves addresses", () => {
    expect(headline("@a/b, `@c`, d@example.com", 72)).toBe("`@a/b`, `@c`, d@example.com");
  });

  it("does not cut a mention free", () => {
    expect(headline("Ask @somebody now", 10)).toBe("Ask …");
  });
});

describe("head and tail", () => {
  it("stay within the limit, and never split a character", () => {
    expect([head("abc", 3), head("abcd", 3), head("a😀b", 3)]).toEqual(["abc", "ab…", "a…"]);
    expect([tail("abcd", 3), tail("a😀b", 3), tail("abc", 1)]).toEqual(["…cd", "…b", "…"]);
  });
});
