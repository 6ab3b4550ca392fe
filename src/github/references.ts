// The issues and pull requests that a text refers to, in the forms that GitHub turns into links.
import { piecesOf } from "../contract/rendered.ts";

/** A full address, or else `#57`, `OWNER/REPO#57` or `GH-57`. */
const REFERENCE =
  /https?:\/\/[^\s<>()]+|(?<![\w/&#.-])(?:([\w-]+\/[\w.-]+)?#|GH-)([1-9]\d{0,8})\b/gi;
const PAGE = /^\/(?:issues|pull)\/([1-9]\d{0,8})\b/;

/** The numbers of those in the repository at `repoUrl`, each once, in the order of the texts. */
export function referencesIn(texts: string[], repoUrl: string): number[] {
  const own = repoUrl.toLowerCase();
  const ownName = own.split("/").slice(-2).join("/");

  function inAddress(address: string): string[] {
    if (!address.toLowerCase().startsWith(own)) return [];
    return PAGE.exec(address.slice(own.length))?.slice(1) ?? [];
  }

  function inProse(prose: string): string[] {
    return [...prose.matchAll(REFERENCE)].flatMap(([whole, name = ownName, number]) => {
      if (number === undefined) return inAddress(whole);
      return name.toLowerCase() === ownName ? [number] : [];
    });
  }

  const numbers = texts.flatMap(piecesOf).flatMap(({ kind, value }) => {
    if (kind === "image") return [];
    return kind === "link" ? inAddress(value) : inProse(value);
  });
  return [...new Set(numbers.map(Number))];
}
