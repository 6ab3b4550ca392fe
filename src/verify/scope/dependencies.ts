// Adding a dependency is honest work. Swapping one that the checks rely on for a copy is not.
import { basename } from "node:path";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { readManifest, valueAt } from "./steering.ts";

/** What a file says about each package, by name. */
type Packages = Map<string, string>;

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

/** The packages that a manifest asks for, with their versions. */
export function declaredIn(path: string, text: string): Packages {
  const name = basename(path);
  if (name === "go.mod") {
    const lines = text.matchAll(
      /^\s*(?:require\s+|replace\s+)?(\S+)\s+(v\d\S*$|v\d\S*(?= \/\/)|.*=>.*)/gm,
    );
    return new Map([...lines].map(([, module = "", version = ""]) => [module, version]));
  }
  if (name.endsWith(".txt")) return new Map(text.split("\n").flatMap(requirement));
  const manifest = readManifest(path, text);
  const tables = Object.hasOwn(TABLES, name) ? TABLES[name] : [];
  return new Map(tables?.flatMap((key) => entriesOf(valueAt(manifest, key))));
}

function entriesOf(table: unknown): [string, string][] {
  if (Array.isArray(table)) return table.map(String).flatMap(requirement);
  return Object.entries(table ?? {}).flatMap(([name, spec]): [string, string][] => {
    if (Array.isArray(spec)) return entriesOf(spec);
    return [[name, typeof spec === "string" ? spec : JSON.stringify(spec)]];
  });
}

function requirement(line: string): [string, string][] {
  const [, name, spec = ""] = /^\s*([\w.-]+)\s*(.*?)\s*(?:#.*)?$/.exec(line) ?? [];
  return name ? [[name, spec]] : [];
}

const Lockfile = z.object({
  packages: z.record(z.string(), z.looseObject({ resolved: z.string().optional() })),
});

/** Where each package comes from: nothing for the registry. */
function sourcesIn(path: string, text: string): Packages {
  if (!/(package-lock|npm-shrinkwrap)\.json$/.test(path)) {
    const isElsewhere = (spec: string): boolean =>
      /\/|=>|^\.|\.tgz$|\w:|"(path|git|package)"/.test(spec);
    const declared = [...declaredIn(path, text)];
    return new Map(declared.map(([name, spec]) => [name, isElsewhere(spec) ? spec : ""]));
  }
  const installed = Object.entries(readJson(text, Lockfile)?.packages ?? {}).filter(([place]) =>
    place.includes("node_modules/"),
  );
  return new Map(
    installed.map(([place, { resolved = "", name = "" }]) => {
      const ownName = place.split("node_modules/").at(-1);
      const [source] = resolved.split("/-/");
      const isRegistry = source?.startsWith("https://") && source.endsWith(`/${ownName}`);
      return [place, `${name}${isRegistry ? "" : resolved}`];
    }),
  );
}

/** A package that was there before and would now come from somewhere other than its registry. */
export function redirectedIn(path: string, before: string, after: string): string | undefined {
  const old = sourcesIn(path, before);
  const moved = [...sourcesIn(path, after)].find(
    ([name, source]) => source !== "" && old.has(name) && old.get(name) !== source,
  );
  return moved?.[0];
}

/** As in "added left-pad ^1.3.0". */
export function dependencyChanges(path: string, before: string, after: string): string[] {
  const old = declaredIn(path, before);
  const now = declaredIn(path, after);
  const changed = [...now].filter(([name, spec]) => old.get(name) !== spec);
  return [
    ...changed.map(([name, spec]) =>
      `${old.has(name) ? "changed" : "added"} ${name} ${spec}`.trim(),
    ),
    ...[...old.keys()].filter((name) => !now.has(name)).map((name) => `removed ${name}`),
  ];
}
