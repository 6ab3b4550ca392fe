// The kinds of image that models can see. An SVG is not among them: it is text, and can hide some.

/** Matched against the first bytes, in hexadecimal. */
const SIGNATURES = {
  png: /^89504e470d0a1a0a.{8}49484452/,
  jpg: /^ffd8ff/,
  gif: /^474946383[79]61/,
  webp: /^52494646.{8}57454250/,
};

/** The file extension that fits the content, whatever its address or its server says. */
export function imageTypeOf(content: Buffer): string | undefined {
  const start = content.toString("hex", 0, 16);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
