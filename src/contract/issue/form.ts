// GitHub writes each field of an issue form as a `### Label` section, filled in or not.
import { blocksOf } from "./blocks.ts";
import type { Line } from "./visible.ts";

export function withoutEmptyFields(lines: Line[]): Line[] {
  const labels = blocksOf(lines.join("\n"))
    .filter(({ kind, start }) => kind === "heading" && lines[start]?.startsWith("### "))
    .map(({ start }) => start);
  const isForm = labels[0] === lines.findIndex((line) => line?.trim());

  const kept = [...lines];
  for (const [index, start] of labels.entries()) {
    const end = labels[index + 1] ?? lines.length;
    const answer = lines.slice(start + 1, end).join("\n");
    if (isEmpty(answer.trim(), isForm)) kept.fill(undefined, start, end);
  }
  return kept;
}

/** A `render` field fences its answer. A dropdown with no choice says "None", but so may a person. */
function isEmpty(answer: string, isForm: boolean): boolean {
  return answer === "_No response_" || (isForm && /^```(?!ralph)\w*\n\s*```$/i.test(answer));
}

/** Whether the text is laid out just as GitHub lays out a form: a blank line follows each label. */
export function looksLikeForm(markdown: string): boolean {
  return markdown.trimStart().startsWith("### ") && !/^### .*\n./m.test(markdown);
}
