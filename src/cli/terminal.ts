// Plain text for a terminal. Words from agents, tests and the state are made printable here.
import { oneLine, printable } from "../contract/text.ts";

export function statusLine(status: "ok" | "note" | "FAIL", text: string): string {
  return `${status.padEnd(4)}  ${oneLine(text, 2000)}`;
}

/** This may run inside a workflow, whose runner obeys "##[" anywhere in a line. */
export function forLog(text: string): string {
  return text.replaceAll("##[", "## [");
}

/** The lines to go under a status line. */
export function logBlock(log: string): string {
  const lines = printable(log).trim().split("\n").filter(Boolean);
  return lines.map((line) => `\n      | ${line}`).join("");
}

/** Lines up the cells of each column. */
export function columns(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => oneLine(cell, 160)));
  const widths = (cells[0] ?? []).map((_, i) =>
    cells.reduce((widest, row) => Math.max(widest, row[i]?.length ?? 0), 0),
  );
  const lines = cells.map((row) => row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join("  "));
  return lines.map((line) => line.trimEnd()).join("\n");
}

export function warn(text: string): void {
  console.error(`Warning: ${oneLine(text, 600)}`);
}
