import type { CheckRecord, Evidence } from "../contract/evidence.ts";
import { count, headline } from "../contract/text.ts";

/** A slice's commit message. Titles are flattened, so no text can start a trailer of its own. */
export function sliceMessage(titles: string[], evidence: Evidence, digest: string): string {
  const [subject = "", ...others] = titles;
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
    trailers.join("\n"),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function describe({ name, status, counts }: CheckRecord): string {
  if (!counts) return `${name} ${status}`;
  const failing = counts.failed > 0 ? `, ${counts.failed} failing` : "";
  return `${name} ${status} (${count(counts.passed, "test")}${failing})`;
}
