import { escapeRegExp } from "../../contract/text.ts";
/** Gives a function that makes every path under one of `roots` relative, anywhere in a text. */
export function rootRemover(roots: string[]): (text: string) => string {
  const choices = roots
    .map((root) => root.replace(/\/+$/, ""))
    .filter((root) => root !== "")
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp);
  if (choices.length === 0) return (text) => text;

  const root = new RegExp(`(?<![\\w.])(?:file://)?(?:${choices.join("|")})(/|(?![\\w.-]))`, "g");
  return (text) => text.replace(root, (_match, slash: string) => (slash ? "" : "."));
}
