import { escapeRegExp } from "./text.ts";

// The shapes of GitHub's tokens, the model providers' keys and the gateway's own tokens.
const SHAPES = [
  /\bgh[pousr]_[\w.-]{30,}/,
  /\bgithub_pat_\w{30,}/,
  /\bsk-(?:ant|proj|svcacct)-[\w-]{20,}/,
  /\brgw_[0-9a-f]{48}/,
];

// Anything shorter, such as a local server's placeholder key, would match ordinary words.
const SHORTEST = 8;

const REDACTED = "[redacted]";

/** The values that must never be written down or shown to an agent. */
export class Secrets {
  private readonly values = new Set<string>();
  private pattern = anyOf([]);

  add(...all: (string | undefined)[]): void {
    for (const given of all) this.addOne(given);
  }

  private addOne(given: string | undefined): void {
    // A pasted key often ends in a line break, which is gone by the time it is printed.
    const secret = given?.trim();
    if (!secret || secret.length < SHORTEST || this.values.has(secret)) return;
    const bytes = Buffer.from(secret);
    const asGitHeader = Buffer.from(`x-access-token:${secret}`);
    const encoded = [
      bytes.toString("base64"),
      // The last group of base64 changes with what follows, as in `echo $KEY | base64`.
      bytes.subarray(0, bytes.length - (bytes.length % 3)).toString("base64"),
      bytes.toString("hex"),
      asGitHeader.toString("base64"),
    ];
    for (const value of [secret, ...encoded]) this.values.add(value);
    this.pattern = anyOf([...this.values]);
  }

  /** Whether `text` holds a value that was added, whatever its shape. */
  knows(text: string): boolean {
    return [...this.values].some((value) => text.includes(value));
  }

  foundIn(text: string): string[] {
    return text.match(this.pattern) ?? [];
  }

  redact(text: string): string {
    return text.replace(this.pattern, REDACTED);
  }
}

/** Removes only these, so that a model may still write a dummy token into a test. */
export function without(secrets: string[], text: string): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST)
    .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), text);
}

/** Whether redacting some secrets, or none, could have turned `text` into `stored`. */
export function mayBeStoredAs(text: string, stored: string): boolean {
  const [first = "", ...rest] = stored.split(REDACTED);
  const last = rest.pop();
  if (last === undefined) return text === stored;
  if (!text.startsWith(first) || !text.endsWith(last)) return false;

  let position = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return position <= text.length - last.length;
}

function anyOf(values: string[]): RegExp {
  const literals = values.sort((a, b) => b.length - a.length).map(escapeRegExp);
  return new RegExp([...literals, ...SHAPES.map((shape) => shape.source)].join("|"), "g");
}
