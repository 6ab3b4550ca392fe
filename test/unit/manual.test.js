// The manual must not drift from itself or from the source.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const PAGES = ["README.md", "CONTRIBUTING.md", "SECURITY.md", ...filesIn("docs", ".md")];
const tokensOf = (page) => new MarkdownIt().parse(read(page), {});

function headingsOf(page) {
  return tokensOf(page).flatMap(({ type, tag }, i, tokens) =>
    type === "heading_open" ? [{ tag, text: tokens[i + 1].content }] : [],
  );
}

/** As GitHub makes it. */
const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function linksOf(page) {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .map((token) => token.attrGet("href") ?? token.attrGet("src"))
    .filter((link) => link && !URL.canParse(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { link, anchor, target: path ? join(dirname(page), path) : page };
    });
}

function leadsSomewhere({ target, anchor }) {
  return existsSync(target) && (!anchor || headingsOf(target).map(anchorOf).includes(anchor));
}

describe("links", () => {
  it.each(PAGES)("in %s all lead somewhere", (page) => {
    const broken = linksOf(page).filter((link) => !leadsSomewhere(link));
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  it("reach every page", () => {
    const targets = PAGES.flatMap(linksOf).map(({ target }) => target);
    expect(PAGES.filter((page) => !targets.includes(page))).toEqual([]);
  });
});

describe("quoted messages", () => {
  // A comment may go on quoting a message that is gone.
  const sources = filesIn("src", ".ts").map((file) =>
    read(file).replace(/^\s*(\/\/|\/?\*).*$/gm, ""),
  );

  /** `…` stands for the part of one line of source that varies. */
  function isInSource(message) {
    const parts = message.split("…").map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(parts.filter(Boolean).join(".+"));
    return sources.some((source) => pattern.test(source));
  }

  it("that head a remedy in troubleshooting are in the source", () => {
    const messages = headingsOf("docs/troubleshooting.md")
      .filter(({ tag }) => tag === "h3")
      .map(({ text }) => text);

    expect(messages).not.toEqual([]);
    expect(messages.filter((message) => !isInSource(message))).toEqual([]);
  });

  it("that name a warning of the report are in the source", () => {
    const warnings = read("docs/guides/read-the-report.md").match(/(?<=^\| \*\*)[^*]+/gm);

    expect(warnings.filter((warning) => !isInSource(warning))).toEqual([]);
  });
});
