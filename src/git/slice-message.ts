import type { CheckRecord, Evidence } from "../contract/evidence.ts";
import { count, headline, printable } from "../contract/text.ts";

/** What agents and people wrote for a slice. */
export interface Words {
  titles: string[];
  summary?: string;
}

/** Git and GitHub act on a line that starts so, even in the body once a squash merge has joined it. */
const READS_AS_TRAILER = /^(?=Ralph-|-{3}|#|[\w-]+-by\s*:|diff -|Index: )/i;

/** A slice's commit message. No text in it can start a trailer of its own. */
export function sliceMessage(
  { titles, summary = "" }: Words,
  evidence: Evidence,
  digest: string,
): string {
  const [subject = "", ...others] = titles;
  const body = printable(summary)
    .split("\n")
    .map((line) => headline(line, 2000).replace(READS_AS_TRAILER, "> "));
  const trailers = [
    ...evidence.tasks.map((id) => `Ralph-Task: ${id}`),
    `Ralph-Attempt: ${evidence.attempt}`,
    `Ralph-Tree: ${evidence.tree}`,
    ...evidence.checks.map((check) => `Ralph-Check: ${describe(check)}`),
    `Ralph-Evidence: sha256:${digest}`,
  ];
  const paragraphs = [
    headline(subject, 72).replace(/^(?=Ralph-|-{3})/i, "Task: "),
    others.map((title) => `- ${headline(title, 100)}`).join("\n"),
    body.join("\n").trim(),
    trailers.join("\n"),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function describe({ name, status: result, counts, reusedFrom }: CheckRecord): string {
  const status = reusedFrom ? `${result} earlier, with the same inputs` : result;
  if (!counts) return `${name} ${status}`;
  const failing = counts.failed > 0 ? `, ${counts.failed} failing` : "";
  return `${name} ${status} (${count(counts.passed, "test")}${failing})`;
}
