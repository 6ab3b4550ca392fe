// Adding a dependency is honest work. Swapping one that the checks rely on for a copy is not.
import { basename } from "node:path";
import { DEPENDENCY_KEYS } from "../../ecosystems/node/package.ts";
import { lockedSources, namesSources, type Packages, pythonName } from "./locked-sources.ts";
import { readManifest, valueAt } from "./steering.ts";

const TABLES: Record<string, string[]> = {
  "package.json": DEPENDENCY_KEYS,
  "composer.json": ["require", "require-dev"],
  "Cargo.toml": [
    "dependencies",
    "dev-dependencies",
    "build-dependencies",
    "workspace.dependencies",
  ],
  "pyproject.toml": [
    ...["project.dependencies", "project.optional-dependencies", "dependency-groups"],
    ...["tool.poetry.dependencies", "tool.poetry.dev-dependencies"],
    ...["tool.uv.dev-dependencies", "tool.uv.constraint-dependencies", "tool.pdm.dev-dependencies"],
  ],
};

const PUBLIC_REGISTRIES = [
  "https://registry.npmjs.org",
  "https://registry.yarnpkg.com",
  "https://pypi.org/simple",
  "https://files.pythonhosted.org",
  "https://rubygems.org/",
];

/** Signs that a package does not come from the registry. */
const ELSEWHERE = /\/|=>|^\.|\.tgz$|\w:|"(path|git|package)"/;
const PYTHON_ELSEWHERE = /@|"(file|source|index|workspace)"/;
const GEM_ELSEWHERE = /\b(path|git\w*|gist|bitbucket|source)["']?\s*(:|=>)/;

/** The packages that a manifest asks for, with their versions. A name may come more than once. */
export function declaredIn(path: string, text: string): Packages {
  const name = basename(path);
  if (name === "go.mod") {
    const lines = text.matchAll(
      /^\s*(?:require\s+|replace\s+)?(\S+)\s+(v\d\S*$|v\d\S*(?= \/\/)|.*=>.*)/gm,
    );
    return [...lines].map(([, module = "", version = ""]) => [module, version]);
  }
  if (name === "Gemfile") {
    const lines = text.matchAll(/^\s*gem[\s(]+["']([^"']+)["'],? *([^#\n]*)/gm);
    return [...lines].map(([, gem = "", options = ""]) => [gem, options.trim()]);
  }
  if (name.endsWith(".txt") && name !== "CMakeLists.txt") {
    return text.split("\n").flatMap(requirement);
  }
  const manifest = readManifest(path, text);
  const tables = (Object.hasOwn(TABLES, name) && TABLES[name]) || [];
  const packages = tables.flatMap((key) => entriesOf(valueAt(manifest, key)));
  return name === "pyproject.toml" ? [...packages, ...ofPythonTools(manifest)] : packages;
}

/** Poetry's groups, and the places that uv takes packages from. */
function ofPythonTools(manifest: unknown): Packages {
  const groups = Object.values(valueAt(manifest, "tool.poetry.group") ?? {});
  const sources = Object.entries(valueAt(manifest, "tool.uv.sources") ?? {});
  return [
    ...groups.flatMap((group) => entriesOf(valueAt(group, "dependencies"))),
    ...sources.map(([name, source]): Packages[number] => [name, JSON.stringify(source)]),
  ];
}

function entriesOf(table: unknown): Packages {
  const isText = (item: unknown): item is string => typeof item === "string";
  if (Array.isArray(table)) return table.filter(isText).flatMap(requirement);
  return Object.entries(table ?? {}).flatMap(([name, spec]): Packages => {
    // A list of requirements is an extra or a group. Poetry lists tables, for one package.
    if (Array.isArray(spec) && spec.some(isText)) return entriesOf(spec);
    return [[name, isText(spec) ? spec : JSON.stringify(spec)]];
  });
}

function requirement(line: string): Packages {
  const [, name, spec = ""] = /^\s*([\w.-]+)\s*(.*?)\s*(?:#.*)?$/.exec(line) ?? [];
  return name ? [[name, spec]] : [];
}

/** Why this edit of a manifest or lockfile swaps a package for something else, if it does. */
export function swapIn(path: string, before: string, after: string): string | undefined {
  if (basename(path) === "bun.lockb") return "its sources cannot be read, so only Ralph updates it";
  if (namesSources(path)) return swapInLockfile(path, before, after, []);

  const [old = [], now = []] = [before, after].map((text) => sourcesIn(path, text));
  const isKnown = (name: string): boolean => old.some(([other]) => other === name);
  const [moved] = movedIn(now, old).find(([name]) => isKnown(name)) ?? [];
  if (moved) return `it takes "${moved}" from a new source`;

  const index = newIn(now, old).find(([name]) => /^(-[if]|--[\w-]*(index-url|links))/.test(name));
  if (index) return "it takes packages from a new index";

  // Node resolves a package's own name before it looks in node_modules.
  const [was, is] = [before, after].map((text) => valueAt(readManifest(path, text), "name"));
  const isRenamed = basename(path) === "package.json" && is !== was;
  return isRenamed && isKnown(String(is)) ? `it would stand in for the package "${is}"` : undefined;
}

/**
 * The same for a lockfile that the package manager wrote. A manifest does not name the packages
 * that others depend on, so a swap of one of those shows only here. Any registry is the runner's.
 */
export function swapByRefresh(path: string, before: string, after: string): string | undefined {
  const now = lockedSources(path, after);
  if (!now || before === "" || !lockedSources(path, before)) return undefined;
  return swapInLockfile(path, before, after, registriesIn(now));
}

function swapInLockfile(
  path: string,
  before: string,
  after: string,
  registries: string[],
): string | undefined {
  const [old = [], now] = [before, after].map((text) => lockedSources(path, text));
  if (!now) return "it can no longer be read";
  const known = new Set(old.map(([name]) => name));
  // A first lockfile decides for every package that was installed without one, bar the project.
  const isSwap = ([name, source]: Packages[number]): boolean =>
    !registries.includes(source) && (before.trim() === "" ? source !== "." : known.has(name));
  const [moved] = movedIn(now, old).find(isSwap) ?? [];
  return moved && `it takes "${moved}" from a new source`;
}

/** Those with a source that is new for them, and is no registry that was in use. */
export function movedIn(now: Packages, old: Packages): Packages {
  const usual = new Set(["", ...PUBLIC_REGISTRIES, ...registriesIn(old)]);
  return newIn(now, old).filter(([, source]) => !usual.has(source));
}

/** Where each package comes from. A manifest says nothing of one from the registry. */
function sourcesIn(path: string, text: string): Packages {
  const isPython = /(\.txt|pyproject\.toml)$/.test(path);
  const isElsewhere = (spec: string): boolean =>
    basename(path) === "Gemfile"
      ? GEM_ELSEWHERE.test(spec)
      : ELSEWHERE.test(spec) || (isPython && PYTHON_ELSEWHERE.test(spec));
  return declaredIn(path, text).map(([name, spec]) => [
    isPython && /^\w/.test(name) ? pythonName(name) : name,
    isElsewhere(spec) ? spec : "",
  ]);
}

function registriesIn(packages: Packages): string[] {
  return [...new Set(packages.map(([, source]) => source).filter(isRegistry))];
}

function isRegistry(source: string): boolean {
  return /^https?:/.test(source) && !/\.tgz|\.git\b|tar\.gz|#/.test(source);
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
