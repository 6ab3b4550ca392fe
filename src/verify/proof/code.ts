// Telling code from what no test could pin. When in doubt it is code: the map would rather flag a
// comment than pass over a change.

import { matcher } from "../../contract/globs.ts";
import { isManifest } from "../../ecosystems/all.ts";
import { inlineTestsIn } from "../scope/inline-tests.ts";

const isProseOrOutput = matcher([
  "**/*.{md,mdx,markdown,rst,adoc,png,jpg,jpeg,gif,ico,svg}",
  "**/{README,CHANGELOG,CHANGES,LICENSE,LICENCE,NOTICE,AUTHORS}{,.txt}",
  "{doc,docs}/**/*.txt",
  "**/.gitignore",
  ".github",
  "**/*.{min.js,min.css,js.map,css.map}",
  "dist",
]);

const GENERATED_MARK = /^\s*(\/\/|\/?\*+|#|--) *(@generated\b|Code generated .* DO NOT EDIT\b)/m;

// Only comments that have their lines to themselves: finding the others takes a parser.
const SLASHES = /^[ \t]*(\/\/(?!go:).*|\/\*((?!\*\/)[\s\S])*\*\/[ \t]*)$/gm;
const HASH = /^[ \t]*#(?!!).*$/gm;
const DOCSTRING = /"""(?<=(^|\b(def|class) .*:)\s*""")[\s\S]*?"""/g;

const COMMENTS: [file: RegExp, comment: RegExp][] = [
  [/\.([cm]?[jt]sx?|go|rs|java|kts?|scala|swift|dart|cs|[ch](pp)?|cc|php|s?css)$/, SLASHES],
  [/\.py$/, DOCSTRING],
  [/\.(py|rb|sh|bash|pl|exs?|ya?ml|toml)$/, HASH],
  [/\.(sql|lua|hs)$/, /^[ \t]*--.*$/gm],
];

/** `attributes` is the text of the repository's .gitattributes. */
export function codePaths(attributes: string): (path: string) => boolean {
  const marked = [
    ...attributes.matchAll(/^([^#\s]\S*)\s.*(?<!\S)linguist-generated(=true)?(?!\S)/gm),
  ];
  const isGenerated = matcher(
    marked.map(([, glob = ""]) => (glob.includes("/") ? glob.replace(/^\//, "") : `**/${glob}`)),
  );
  // The report shows a change of dependencies in its own right.
  return (path) => !isProseOrOutput(path) && !isManifest(path) && !isGenerated(path);
}

export function saysItIsGenerated(text: string): boolean {
  return GENERATED_MARK.test(text.slice(0, 1000));
}

/** The text without its comments, inline tests and blank lines. */
export function codeIn(path: string, text: string): string {
  let code = text;
  for (const test of inlineTestsIn(path, text)) code = code.replace(test, "");
  for (const [file, comment] of COMMENTS) {
    if (file.test(path)) code = code.replace(comment, "");
  }
  const lines = code.split("\n").map((line) => line.trimEnd());
  return lines.filter(Boolean).join("\n");
}
