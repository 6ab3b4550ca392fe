// The setting "headers": lines of `Name: value` for the model provider.
import { RalphError } from "./errors.ts";

const LINE = /^([\w!#$%&'*+.^`|~-]+) *: *([ -~]+)$/;
const SET_BY_RALPH = /^(host|connection|transfer-encoding|accept-encoding|content-\w+)$/;

const NAME_OF_SECRET =
  /(\b|_)(auth(orization)?|(api)?key|token|secret|password|cookie|signature):/i;
const RANDOM_WORD = /^\S*\b(?=\w*\d)\w{12}\S*$/;

/** By lower-case name. No error quotes a value, which may be a secret. */
export function readHeaders(text = ""): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [i, line] of linesOf(text).entries()) {
    const [, typed, value] = LINE.exec(line) ?? [];
    const name = typed?.toLowerCase();
    if (!name || !value) {
      throw new RalphError(
        `Line ${i + 1} of "headers" must be "Name: value", in ASCII. ` +
          "If the value comes from a secret, check that the secret exists.",
      );
    }
    if (SET_BY_RALPH.test(name)) {
      throw new RalphError(`Ralph sets the header ${name} itself. Remove it from "headers".`);
    }
    headers[name] = Object.hasOwn(headers, name) ? `${headers[name]},${value}` : value;
  }
  return headers;
}

/** Not every value: `X-Title: my-project` must not make a secret of the project's name. */
export function secretsInHeaders(text: string): string[] {
  return linesOf(text).flatMap((line) => {
    const name = line.slice(0, line.indexOf(":") + 1);
    const value = line.slice(name.length).trim();
    const credential = value.replace(/^(bearer|basic|token) +/i, "");
    const isRandom = RANDOM_WORD.test(credential) && !URL.canParse(credential);
    return NAME_OF_SECRET.test(name.replace(" ", "")) || isRandom ? [credential] : [];
  });
}

function linesOf(text: string): string[] {
  return text.split(/[\r\n]/).flatMap((line) => line.replace(/\s/g, " ").trim() || []);
}
