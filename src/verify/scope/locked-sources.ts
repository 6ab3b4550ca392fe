// Where a lockfile takes each package from.
import { basename } from "node:path";
import { parseAllDocuments } from "yaml";
import * as z from "zod";
import { readToml } from "../../ecosystems/folder.ts";

/** What a file says about each package. A name may come more than once. */
export type Packages = [name: string, spec: string][];

/** Each throws on text that its package manager might read in another way. */
const READERS = new Map<string, (text: string) => Packages>([
  ["package-lock.json", fromNpm],
  ["npm-shrinkwrap.json", fromNpm],
  ["pnpm-lock.yaml", fromPnpm],
  ["yarn.lock", (text) => (/^"?__metadata"?:/m.test(text) ? fromYarn(text) : fromYarn1(text))],
  ["bun.lock", fromBun],
  ["uv.lock", fromUv],
  ["poetry.lock", fromPoetry],
  ["Gemfile.lock", fromBundler],
  ["composer.lock", fromComposer],
]);

export function namesSources(path: string): boolean {
  return READERS.has(basename(path));
}

/**
 * A source is empty for the configured registry, and otherwise a registry's address or whatever
 * else the file says. Undefined for a file that cannot be read.
 */
export function lockedSources(path: string, text: string): Packages | undefined {
  try {
    return text.trim() === "" ? [] : READERS.get(basename(path))?.(text);
  } catch {
    return undefined;
  }
}

/** PyPI takes `Foo_Bar` and `foo-bar` for one name. */
export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

const Text = z.string().default("");

export function tableOf<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z.record(z.string(), value).default({});
}

/** Every scalar is a string. */
export function yamlIn(text: string): unknown[] {
  // A package manager's own reader may merge such a key into the table that holds it.
  if (/<<["']?\s*:|!!merge/.test(text)) throw new Error("A merge key");
  // The test for repeated keys takes seconds on a large file. Here as there, the last one counts.
  return parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false }).map((document) => {
    if (document.errors[0]) throw document.errors[0];
    return document.toJS();
  });
}

/** The registry, if this is the address of one of that package's own archives. */
function registryOf(name: string, address: string): string {
  const [registry = "", file] = address.split(`/${name}/-/`);
  return file && !/\.\.|%2e/i.test(file) ? registry : address;
}

/** `@scope/name@rest` as its name and the rest. */
export function splitName(text: string): [name: string, rest: string] {
  const at = text.indexOf("@", 1);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

const VERSION = /^\d+\.\d+\.\d+[\w.+-]*$/;

/** Nothing for `name@1.0.0`, and another package's name for an alias, whatever its version. */
function originOf(name: string, resolved: string): string {
  const [real, version] = splitName(resolved);
  if (!VERSION.test(version.replace(/^npm:/, "")) || version.endsWith(".tgz")) return resolved;
  return real === name ? "" : real;
}

const NpmEntry = z.object({
  name: Text,
  version: Text,
  resolved: z.string().catch(""),
  dependencies: z.unknown().optional(),
});

function fromNpm(text: string): Packages {
  const shape = z.object({ packages: tableOf(NpmEntry), dependencies: z.unknown().optional() });
  const { packages, dependencies } = shape.parse(JSON.parse(text));
  if (Object.keys(packages).length === 0) return fromNpm6(dependencies);
  return Object.entries(packages)
    .filter(([place]) => place.includes("node_modules/"))
    .map(([place, { resolved, name: alias }]) => {
      const name = place.split("node_modules/").at(-1) ?? "";
      return [
        name,
        alias && alias !== name ? aliasOf(alias, resolved) : registryOf(name, resolved),
      ];
    });
}

function aliasOf(real: string, address: string): string {
  return `${real} at ${registryOf(real, address)}`;
}

function fromNpm6(table: unknown): Packages {
  return Object.entries(tableOf(NpmEntry).parse(table)).flatMap(([name, entry]): Packages => {
    const source = VERSION.test(entry.version) ? registryOf(name, entry.resolved) : entry.version;
    return [[name, source], ...fromNpm6(entry.dependencies)];
  });
}

const PnpmLinks = tableOf(
  z.union([z.string(), z.object({ version: z.string() }).transform(({ version }) => version)]),
);
const PnpmEntry = z.object({
  dependencies: PnpmLinks,
  devDependencies: PnpmLinks,
  optionalDependencies: PnpmLinks,
  name: Text,
  resolution: tableOf(z.unknown()),
});
const PnpmLock = PnpmEntry.extend({
  importers: tableOf(PnpmEntry),
  packages: tableOf(PnpmEntry),
  snapshots: tableOf(PnpmEntry),
});

/** A package is swapped either in its own entry, or in the link that leads to it. */
function fromPnpm(text: string): Packages {
  return yamlIn(text).flatMap((document) => {
    const lock = PnpmLock.parse(document);
    const entries = [...Object.entries(lock.packages), ...Object.entries(lock.snapshots)];
    const holders = [lock, ...Object.values(lock.importers), ...entries.map(([, entry]) => entry)];
    const links = holders
      .flatMap((one) => [one.dependencies, one.devDependencies, one.optionalDependencies])
      .flatMap((table) => Object.entries(table));
    return [
      ...links.map(([name, target]): Packages[number] => [name, pnpmTarget(name, target)]),
      ...entries.map(([key, entry]) => pnpmSource(key, entry)),
    ];
  });
}

function pnpmTarget(name: string, target: string): string {
  // Peers follow a version in brackets, or before pnpm 8 after an underscore.
  const bare = target.replace(/\(.*|(?<=^\d[\w.+-]*)_.*/s, "").replace(/^\//, "");
  return originOf(name, VERSION.test(bare) ? `${name}@${bare}` : bare);
}

function pnpmSource(key: string, entry: z.infer<typeof PnpmEntry>): Packages[number] {
  const [, name = key] = /^\/?((?:@[^/]+\/)?[^/@]+)/.exec(key) ?? [];
  const { integrity: _, tarball = "", ...rest } = entry.resolution;
  const isPlain = Object.keys(rest).length === 0 && [name, ""].includes(entry.name);
  return [name, isPlain ? registryOf(name, String(tarball)) : JSON.stringify([entry.name, rest])];
}

/** Yarn itself patches TypeScript and a few others. */
const BUILT_IN_PATCH =
  /@patch:[^#]+@npm%3A([\w.+-]+)#(?:optional!|~)?builtin<[\w/-]+>(?:::[\w.=&-]*)?$/;

function fromYarn(text: string): Packages {
  // Yarn 1 reads YAML too, and would follow `resolved`.
  const shape = tableOf(z.object({ resolution: Text, resolved: z.never().optional() }));
  const entries = yamlIn(text).flatMap((document) => Object.entries(shape.parse(document)));
  return entries.flatMap(([ranges, { resolution }]) =>
    ranges.split(/ *, */).map((range): Packages[number] => {
      const [name] = splitName(range);
      const patched = `${splitName(resolution)[0]}@patch:${name}@`;
      const plain = resolution.startsWith(patched)
        ? resolution.replace(BUILT_IN_PATCH, "@$1")
        : resolution;
      const [locator = "", archive] = plain.split("::__archiveUrl=");
      const origin = originOf(name, locator);
      return [name, archive ? origin + registryOf(name, decodeURIComponent(archive)) : origin];
    }),
  );
}

const YARN_1_FIELD = /^( {2}| {4})("[^"]+"|[^\s":,]+)(?::| ("[^"]*"|[^\s"]+))$/;

function fromYarn1(text: string): Packages {
  const unquoted = (quoted = ""): string => quoted.trim().replace(/^"|"$/g, "");
  const packages: Packages = [];
  let ranges: Packages = [];

  for (const line of text.split(/\r?\n/).filter((line) => !/^\s*(#|$)/.test(line))) {
    if (line.includes("\\")) throw new Error("An escape");
    if (/^\S.*:$/.test(line)) {
      ranges = line.slice(0, -1).split(",").map(unquoted).map(splitName);
      packages.push(...ranges.map(([name]): Packages[number] => [name, ""]));
      continue;
    }
    const [, indent, key, value] = YARN_1_FIELD.exec(line) ?? [];
    if (!indent) throw new Error("Not a field");
    const [field, said] = [unquoted(key), unquoted(value)];
    if (indent.length > 2) {
      if (/[:/]|^\.|\.tgz$/.test(said)) packages.push([field, said.replace(/(?<=.)@[^/:]*$/, "")]);
    } else if (field === "resolved") {
      packages.push(...ranges.map(([name, range]) => yarn1Source(name, range, said)));
    }
  }
  return packages;
}

function yarn1Source(name: string, range: string, address: string): Packages[number] {
  const [real] = range.startsWith("npm:") ? splitName(range.slice("npm:".length)) : [name];
  return [name, real === name ? registryOf(name, address) : aliasOf(real, address)];
}

/** It is JSON with trailing commas, which YAML allows. */
function fromBun(text: string): Packages {
  const shape = z.object({ packages: tableOf(z.tuple([z.string()], z.unknown())) });
  const { packages } = shape.parse(yamlIn(text)[0]);
  return Object.entries(packages).map(([place, [resolved, address]]) => {
    const [name = place] = /(@[^/]+\/)?[^/]+$/.exec(place) ?? [];
    const origin = originOf(name, resolved);
    if (typeof address !== "string" || address === "") return [name, origin];
    return [name, origin ? aliasOf(origin, address) : registryOf(name, address)];
  });
}

const PythonFile = z.object({ url: Text, path: Text });
const PythonLock = z.object({
  package: z
    .array(
      z.object({
        name: z.string().transform(pythonName),
        source: tableOf(z.unknown()),
        sdist: PythonFile.optional(),
        wheels: z.array(PythonFile).default([]),
      }),
    )
    .default([]),
});

/** uv downloads the files that are listed, whatever registry the entry names. */
function fromUv(text: string): Packages {
  return PythonLock.parse(readToml(text)).package.flatMap(({ name, source, sdist, wheels }) => {
    const files = [...wheels, ...(sdist ? [sdist] : [])].map(({ url, path }) => url || path);
    const isItself = source.editable === "." || source.virtual === ".";
    const origin = typeof source.registry === "string" ? source.registry : JSON.stringify(source);
    const sources = [isItself ? "." : origin, ...files.map((file) => hostOf(name, file))];
    return sources.map((one): Packages[number] => [name, one]);
  });
}

/** The server, if this is the address of one of that package's own files. */
function hostOf(name: string, address: string): string {
  if (!/^https?:/.test(address)) return address;
  const { origin, pathname } = new URL(address);
  const [, owner = ""] = /^(.+?)-\d[^-]*(-|\.tar\.|\.zip$)/.exec(basename(pathname)) ?? [];
  return pythonName(owner) === name ? origin : `the file ${address}`;
}

function fromPoetry(text: string): Packages {
  return PythonLock.parse(readToml(text)).package.map(({ name, source }) => {
    if (source.type === "legacy") return [name, String(source.url)];
    return [name, Object.keys(source).length > 0 ? JSON.stringify(source) : ""];
  });
}

/** A section names one source, and then the gems that come from it. */
function fromBundler(text: string): Packages {
  return text.split(/^(?=\S)/m).flatMap((section) => {
    const [kind] = section.split(/\r?\n/, 1);
    const remotes = [...section.matchAll(/^ {2}remote: (\S+)/gm)].map(([, remote = ""]) => remote);
    const gems = [...section.matchAll(/^ {4}(\S+)/gm)].map(([, name = ""]) => name);
    return remotes.flatMap((remote) => {
      const source = kind === "GEM" || remote === "." ? remote : `${kind} ${remote}`;
      return gems.map((name): Packages[number] => [name, source]);
    });
  });
}

const ComposerPlace = z.object({ type: Text, url: Text }).nullish();
const ComposerPackages = z
  .array(z.object({ name: z.string(), source: ComposerPlace, dist: ComposerPlace }))
  .nullish();

/** Composer downloads from the address in the lockfile, which holds a commit or a version. */
function fromComposer(text: string): Packages {
  const shape = z.object({ packages: ComposerPackages, "packages-dev": ComposerPackages });
  const packages = Object.values(shape.parse(JSON.parse(text))).flatMap((list) => list ?? []);
  return packages.flatMap(({ name, source, dist }) =>
    [source ?? [], dist ?? []].flat().map(({ type, url }): Packages[number] => {
      const unpinned = url.replace(/\b[\da-f]{40}\b|\bv?\d+(\.\d+)+/g, "");
      return [name, `${type} ${unpinned}`];
    }),
  );
}
