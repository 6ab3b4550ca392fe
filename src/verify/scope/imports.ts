// Which of a repository's files a source file imports, as far as its text tells.
import { basename, dirname, extname, join } from "node:path/posix";
import { codeIn } from "../proof/code.ts";

/** Gives paths from the root, which may lack their extensions. For Go, it gives packages. */
type Reader = (path: string, text: string) => string[];

const READERS: [file: RegExp, read: Reader][] = [
  [/\.([cm]?[jt]sx?|vue|svelte)$/, fromJavaScript],
  [/\.py$/, fromPython],
  [/\.go$/, fromGo],
  [/\.rs$/, fromRust],
  [/\.rb$/, fromRuby],
];

export function canReadImports(path: string): boolean {
  return READERS.some(([file]) => file.test(path));
}

/** Those of the `files` that the one at `path` imports. */
export function importedBy(path: string, text: string, files: string[]): string[] {
  const read = READERS.find(([file]) => file.test(path))?.[1];
  const targets = read?.(path, codeIn(path, text)) ?? [];
  if (read !== fromGo) return files.filter((file) => targets.some((one) => leadsTo(one, file)));

  const isInPackage = (file: string): boolean =>
    targets.some((target) => target.endsWith(`/${dirname(file)}`));
  return files.filter((file) => /(?<!_test)\.go$/.test(file) && isInPackage(file));
}

/** An import may leave out the extension, or name the folder of an index file. */
export function leadsTo(target: string, file: string): boolean {
  const stem = stemOf(file);
  const isIndex = ["index", "__init__", "mod"].includes(basename(stem));
  // TypeScript imports `a.ts` as `a.js`.
  const isCompiled = /\.[cm]?tsx?$/.test(file) && target.replace(/\.[cm]?jsx?$/, "") === stem;
  return [file, stem].includes(target) || isCompiled || (isIndex && target === dirname(file));
}

function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, first = ""]) => first);
}

function fromJavaScript(path: string, text: string): string[] {
  const names = captured(text, /\b(?:from|import|require)\s*\(?\s*["'](\.[^"'\n]*?)\/?["']/g);
  return names.map((name) => join(dirname(path), name));
}

/** Only at the top level: a package's `test()` function often imports its tests. */
function fromPython(path: string, text: string): string[] {
  const statements = text.matchAll(/^(?:from (\.*)([\w.]*) )?import (\([^)]*\)|.*)/gm);
  return [...statements].flatMap(([, dots = "", from = "", names = ""]) => {
    const modules = [from, ...captured(names, /([\w.]+)/g).map((name) => `${from}.${name}`)];
    const roots = dots ? [join(path, "../".repeat(dots.length))] : foldersAbove(path);
    return roots.flatMap((root) => modules.map((name) => join(root, ...name.split("."))));
  });
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === "." ? [folder] : [folder, ...foldersAbove(folder)];
}

function fromGo(_: string, text: string): string[] {
  const imports = captured(text, /^import (\([^)]*\)|.*)/gm).join("\n");
  const packages = captured(imports, /"([^"]+)"/g);
  return packages.includes("testing") ? [] : packages;
}

function fromRust(path: string, text: string): string[] {
  const folder = /(^|\/)(lib|main|mod)\.rs$/.test(path) ? dirname(path) : stemOf(path);
  const names = captured(text, /(?<!#\[.*\btest\b.*\]\s*)^(?:pub\S* )?mod (\w+);/gm);
  return names.map((name) => join(folder, name));
}

function fromRuby(path: string, text: string): string[] {
  const lib = path.replace(/(?<=(^|\/)lib)\/.*/, "");
  return [
    ...captured(text, /^require_relative ["'](.+)["']/gm).map((name) => join(dirname(path), name)),
    ...captured(text, /^require ["'](.+)["']/gm).map((name) => join(lib, name)),
  ];
}
