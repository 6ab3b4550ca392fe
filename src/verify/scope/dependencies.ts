// Adding a dependency is honest work. Swapping one that the checks rely on for a copy is not.
import { basename } from "node:path";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { readManifest, valueAt } from "./steering.ts";

/** What a file says about each package. */
type Packages = [name: string, spec: string][];

const TABLES: Record<string, string[]> = {
  "package.json": ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"],
  "Cargo.toml": [
    "dependencies",
    "dev-dependencies",
    "build-dependencies",
    "workspace.dependencies",
  ],
  "pyproject.toml": [
    ...["project.dependencies", "project.optional-dependencies", "dependency-groups"],
    "tool.poetry.dependencies",
  ],
};

const PUBLIC_REGISTRY = "https://registry.npmjs.org";

/** The packages that a manifest asks for, with their versions. A name may come more than once. */
function declaredIn(path: string, text: string): Packages {
  const name = basename(path);
  if (name === "go.mod") {
    const lines = text.matchAll(
      /^\s*(?:require\s+|replace\s+)?(\S+)\s+(v\d\S*$|v\d\S*(?= \/\/)|.*=>.*)/gm,
    );
    return [...lines].map(([, module = "", version = ""]) => [module, version]);
  }
  if (name.endsWith(".txt")) return text.split("\n").flatMap(requirement);
  const manifest = readManifest(path, text);
  const tables = Object.hasOwn(TABLES, name) ? TABLES[name] : [];
  return tables?.flatMap((key) => entriesOf(valueAt(manifest, key))) ?? [];
}

function entriesOf(table: unknown): Packages {
  if (Array.isArray(table)) return table.map(String).flatMap(requirement);
  return Object.entries(table ?? {}).flatMap(([name, spec]): Packages => {
    if (Array.isArray(spec)) return entriesOf(spec);
    return [[name, typeof spec === "string" ? spec : JSON.stringify(spec)]];
  });
}

function requirement(line: string): Packages {
  const [, name, spec = ""] = /^\s*([\w.-]+)\s*(.*?)\s*(?:#.*)?$/.exec(line) ?? [];
  return name ? [[name, spec]] : [];
}

const Lockfile = z.object({
  packages: z.record(z.string(), z.looseObject({ resolved: z.string().optional() })),
});

/** Why this edit of a manifest swaps a package for something else, if it does. */
export function swapIn(path: string, before: string, after: string): string | undefined {
  const [old = [], now = []] = [before, after].map((text) => sourcesIn(path, text));
  const isKnown = (name: string): boolean => old.some(([other]) => other === name);
  const registries = [PUBLIC_REGISTRY, ...old.map(([, source]) => source).filter(isRegistry)];
  const moved = newIn(now, old).find(
    ([name, source]) => source !== "" && !registries.includes(source) && isKnown(name),
  );
  if (moved) return `it takes "${moved[0]}" from a new source`;

  const index = newIn(now, old).find(([name]) => /^(-[if]|--[\w-]*(index-url|links))/.test(name));
  if (index) return "it takes packages from a new index";

  // Node resolves a package's own name before it looks in node_modules.
  const [was, is] = [before, after].map((text) => valueAt(readManifest(path, text), "name"));
  const isRenamed = basename(path) === "package.json" && is !== was;
  return isRenamed && isKnown(String(is)) ? `it would stand in for the package "${is}"` : undefined;
}

/** Where each package comes from. A manifest says nothing of one from the registry. */
function sourcesIn(path: string, text: string): Packages {
  if (/(package-lock|npm-shrinkwrap)\.json$/.test(path)) return lockedSources(text);
  const isElsewhere = (spec: string): boolean =>
    /\/|=>|^\.|\.tgz$|\w:|"(path|git|package)"/.test(spec);
  return declaredIn(path, text).map(([name, spec]) => [name, isElsewhere(spec) ? spec : ""]);
}

function lockedSources(text: string): Packages {
  return Object.entries(readJson(text, Lockfile)?.packages ?? {})
    .filter(([place]) => place.includes("node_modules/"))
    .map(([place, { resolved = "", name: alias = "" }]) => {
      const name = place.split("node_modules/").at(-1) ?? "";
      const [registry, file] = resolved.split(`/${name}/-/`);
      return [name, `${alias}${file && !file.includes("..") ? registry : resolved}`];
    });
}

function isRegistry(source: string): boolean {
  return /^https?:/.test(source) && !source.endsWith(".tgz");
}

function newIn(packages: Packages, others: Packages): Packages {
  const known = new Set(others.map(String));
  return packages.filter((entry) => !known.has(String(entry)));
}

/** As in "added left-pad ^1.3.0". */
export function dependencyChanges(path: string, before: string, after: string): string[] {
  const [old, now] = [declaredIn(path, before), declaredIn(path, after)];
  const [had, has] = [new Map(old), new Map(now)];
  return [
    ...newIn(now, old).map(([name, spec]) =>
      `${had.has(name) ? "changed" : "added"} ${name} ${spec}`.trim(),
    ),
    ...[...had.keys()].filter((name) => !has.has(name)).map((name) => `removed ${name}`),
  ];
}
