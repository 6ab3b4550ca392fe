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

/** A dropdown with no choice says "None", and a `render` field fences its answer. */
function isEmpty(answer: string, isForm: boolean): boolean {
  return answer === "_No response_" || (isForm && /^(None|```(?!ralph)\w*\n\s*```)$/i.test(answer));
}
