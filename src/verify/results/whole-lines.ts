/**
 * Regroups chunks of output into blocks of whole lines. Of a line that spans chunks it keeps little
 * more than `maxLength` characters: enough for the reader to see that the line was too long.
 */
export class WholeLines {
  readonly #maxLength: number;
  #partial = "";

  constructor(maxLength: number) {
    this.#maxLength = maxLength;
  }

  /** The lines that `chunk` completes, each ending in a newline. */
  take(chunk: string): string {
    const end = chunk.lastIndexOf("\n") + 1;
    const block = end === 0 ? "" : this.#partial + chunk.slice(0, end);
    if (end > 0) this.#partial = "";
    this.#partial += chunk.slice(end, end + this.#maxLength + 1 - this.#partial.length);
    return block;
  }

  /** The last line, if the output did not end in a newline. */
  rest(): string {
    return this.#partial === "" ? "" : this.take("\n");
  }
}
