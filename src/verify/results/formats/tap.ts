import type { TestResult } from "../../../contract/test-result.ts";
import { failedFile } from "../result.ts";
import { WholeLines } from "../whole-lines.ts";
import { TapStream } from "./tap-stream.ts";

const MAX_LINE_LENGTH = 4096;
const MAX_LINES = 200_000;
const MAX_CHARACTERS = 16 * 2 ** 20;

/** The lines that carry structure. All others are passed over at the speed of one search. */
const TAP_LINE =
  /(?:^|\n)( {0,80})((?:(?:not )?ok(?=[ \r\n])|1\.\.\d|TAP version \d|# Subtest|[Bb]ail out!|(?:---|\.\.\.|\})(?=\r?\n))[^\n]*)/g;

/** Until a version or plan is seen, a line like "ok  example.com/pkg" is not taken for a test. */
const OPENING_LINE =
  /^(?:(?:not )?ok (?:\d+(?: |$)|- )|1\.\.\d+\s*(?:#|$)|TAP version|# Subtest|Bail)/;

export function parseTap(text: string): TestResult[] {
  const reader = new TapReader();
  reader.write(text);
  return reader.end() ?? [failedFile("")];
}

/** Finds the TAP streams in output of any size. */
export class TapReader {
  readonly #lines = new WholeLines(MAX_LINE_LENGTH);
  readonly #ended: TestResult[][] = [];
  #stream: TapStream | undefined;
  /** Set inside a YAML block, whose text may quote TAP. */
  #yamlIndent: number | undefined;
  #afterPoint = false;
  #lineCount = 0;
  #characterCount = 0;
  #lostLines = false;

  write(chunk: string): void {
    if (!this.#isFull()) this.#readBlock(this.#lines.take(chunk));
  }

  /** `undefined` when the output held no TAP. */
  end(): TestResult[] | undefined {
    this.#readBlock(this.#lines.rest());
    if (!this.#stream) return undefined;
    const loss = this.#lostLines || this.#isFull() ? [failedFile("")] : [];
    return [...this.#ended.flat(), ...this.#stream.end(), ...loss];
  }

  #isFull(): boolean {
    return this.#lineCount > MAX_LINES || this.#characterCount > MAX_CHARACTERS;
  }

  #readBlock(block: string): void {
    for (const [, indent = "", text = ""] of block.matchAll(TAP_LINE)) {
      if (this.#isFull()) return;
      if (!this.#stream && !OPENING_LINE.test(text.trimEnd())) continue;
      if (this.#isYaml(indent.length, text.trimEnd())) continue;
      // The end of a long line may hold a SKIP directive, so its start proves nothing.
      if (indent.length + text.length > MAX_LINE_LENGTH) this.#lostLines = true;
      else this.#readLine(indent + text.trimEnd());
    }
  }

  #isYaml(indent: number, text: string): boolean {
    if (this.#yamlIndent !== undefined && indent >= this.#yamlIndent) {
      if (text === "..." && indent === this.#yamlIndent) this.#yamlIndent = undefined;
      return true;
    }
    this.#yamlIndent = text === "---" && indent > 0 && this.#afterPoint ? indent : undefined;
    this.#afterPoint = /^(not )?ok/.test(text);
    return text === "---" || text === "...";
  }

  #readLine(line: string): void {
    if (!this.#stream?.accepts(line)) {
      if (!OPENING_LINE.test(line.trimStart())) return;
      if (this.#stream) this.#ended.push(this.#stream.end());
      this.#stream = new TapStream();
    }
    this.#lineCount += 1;
    this.#characterCount += line.length;
    // A slice would keep the whole chunk that it came from in memory.
    this.#stream.write(Buffer.from(line).toString());
  }
}
