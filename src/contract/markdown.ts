/** Markdown or YAML as people save it, without the byte order mark and carriage returns. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}
