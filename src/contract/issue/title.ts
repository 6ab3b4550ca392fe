import { head } from "../text.ts";
import { parseYaml } from "../yaml-syntax.ts";
import { blocksOf } from "./blocks.ts";
import { MAX_TITLE_LENGTH } from "./limits.ts";
import { type Line, withoutInvisible } from "./visible.ts";

export function cleanTitle(title: string): string {
  return withoutInvisible(title.replace(/[\r\0]/g, " "))
    .replace(/\s+/g, " ")
    .trim();
}

/** What a task file calls itself, if anything. */
export function titleInData(text: string): string {
  const document = parseYaml(text);
  const title = ["title", "name", "description", "project"]
    .map((key) => document.get(key))
    .find((value) => typeof value === "string");
  return head(cleanTitle(title ?? ""), MAX_TITLE_LENGTH);
}

/**
 * The first heading, or else the opening line of prose. A heading that opens the text is removed
 * from the body, as if the file were an issue on GitHub.
 */
export function splitTitle(lines: Line[]): { title: string; rest: Line[] } {
  const blocks = blocksOf(withoutFrontMatter(lines).join("\n")).filter(({ quoted }) => !quoted);
  const [first] = blocks;
  const heading = blocks.find(({ kind, content }) => kind === "heading" && content !== "");
  const opening = first?.kind === "paragraph" ? first.content.match(/^\p{L}.*/u)?.[0] : undefined;
  const title = cleanTitle(heading?.content ?? opening ?? "");
  const leaves = heading && heading === first && title.length <= MAX_TITLE_LENGTH;
  return {
    title: head(title, MAX_TITLE_LENGTH),
    rest: leaves ? [...lines].fill(undefined, heading.start, heading.end) : lines,
  };
}

/** Markdown would take front matter for a heading. */
function withoutFrontMatter(lines: Line[]): Line[] {
  const end = lines[0] === "---" ? lines.indexOf("---", 1) : -1;
  return [...lines].fill(undefined, 0, end + 1);
}
