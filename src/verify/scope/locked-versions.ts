// Which versions a lockfile pins. This only describes a change: `locked-sources.ts` guards it.
import { basename } from "node:path";
import * as z from "zod";
import { readToml } from "../../ecosystems/folder.ts";
import { type Packages, splitName, tableOf, yamlIn } from "./locked-sources.ts";

const READERS = new Map<string, (text: string) => Packages>([
  ["package-lock.json", fromNpm],
  ["npm-shrinkwrap.json", fromNpm],
  ["pnpm-lock.yaml", fromPnpm],
  ["yarn.lock", fromYarn],
  ["bun.lock", fromBun],
  ["uv.lock", fromToml],
  ["poetry.lock", fromToml],
  ["Cargo.lock", fromToml],
  ["Pipfile.lock", fromPipenv],
  ["composer.lock", fromComposer],
  ["packages.lock.json", fromNuGet],
  ["Gemfile.lock", (text) => pairsIn(text, /^ {4}(\S+) \((\S+)\)/gm)],
  ["gradle.lockfile", (text) => pairsIn(text, /^([^\s#:]+:[^\s:]+):([^\s=]+)=/gm)],
  ["go.sum", fromGo],
  ["go.work.sum", fromGo],
]);

export function pinsVersions(path: string): boolean {
  return READERS.has(basename(path));
}

/** Undefined for a file that cannot be read. */
export function lockedVersions(path: string, text: string): Packages | undefined {
  try {
    return text.trim() === "" ? [] : READERS.get(basename(path))?.(text);
  } catch {
    return undefined;
  }
}

const Text = z.string().default("");

function pairsIn(text: string, pattern: RegExp): Packages {
  return [...text.matchAll(pattern)].map(([, name = "", version = ""]) => [name, version]);
}

const NpmEntries = tableOf(z.object({ version: Text, dependencies: z.unknown().optional() }));

function fromNpm(text: string): Packages {
  const shape = z.object({ packages: NpmEntries, dependencies: z.unknown().optional() });
  const { packages, dependencies } = shape.parse(JSON.parse(text));
  if (Object.keys(packages).length === 0) return fromNpm6(dependencies);
  return Object.entries(packages)
    .filter(([place]) => place.includes("node_modules/"))
    .map(([place, { version }]) => [place.split("node_modules/").at(-1) ?? "", version]);
}

function fromNpm6(table: unknown): Packages {
  return Object.entries(NpmEntries.parse(table)).flatMap(
    ([name, { version, dependencies }]): Packages => [[name, version], ...fromNpm6(dependencies)],
  );
}

/** A key is `name@1.0.0`, or before pnpm 8 `/name/1.0.0`. Its peers may follow. */
function fromPnpm(text: string): Packages {
  const shape = z.object({ packages: tableOf(z.unknown()) });
  const keys = yamlIn(text).flatMap((document) => Object.keys(shape.parse(document).packages));
  return pairsIn(keys.join("\n"), /^\/?((?:@[^/\n]+\/)?[^/@\n]+)[/@]([^(_\n]+)/gm);
}

/** Yarn 1 writes `version "1.0.0"`, and later ones `version: 1.0.0`. */
function fromYarn(text: string): Packages {
  return text.split(/^(?=\S)/m).flatMap((entry): Packages => {
    const name = /^"?(@?[^@\s]+)@/.exec(entry)?.[1];
    const version = /^ {2}version:? "?([^"\s]+)/m.exec(entry)?.[1];
    return name && version ? [[name, version]] : [];
  });
}

function fromBun(text: string): Packages {
  const shape = z.object({ packages: tableOf(z.tuple([z.string()], z.unknown())) });
  const { packages } = shape.parse(yamlIn(text)[0]);
  return Object.values(packages).map(([resolved]) => splitName(resolved));
}

function fromToml(text: string): Packages {
  // Only Cargo writes a source as text. That of a git dependency holds its commit.
  const entry = z.object({ name: z.string(), version: Text, source: z.string().catch("") });
  const lock = z.object({ package: z.array(entry).default([]) }).parse(readToml(text));
  return lock.package.map(({ name, version, source }) => {
    const isUsual = source === "" || source.endsWith("/rust-lang/crates.io-index");
    return [name, isUsual ? version : `${version} from ${source}`];
  });
}

function fromPipenv(text: string): Packages {
  const { _meta, ...groups } = tableOf(z.unknown()).parse(JSON.parse(text));
  const shape = tableOf(z.object({ version: Text, ref: Text }));
  return Object.values(groups)
    .flatMap((group) => Object.entries(shape.parse(group)))
    .map(([name, { version, ref }]) => [name, version.replace(/^==/, "") || ref]);
}

function fromComposer(text: string): Packages {
  const list = z.array(z.object({ name: z.string(), version: Text })).nullish();
  const lock = z.object({ packages: list, "packages-dev": list }).parse(JSON.parse(text));
  const packages = Object.values(lock).flatMap((group) => group ?? []);
  return packages.map(({ name, version }) => [name, version]);
}

function fromNuGet(text: string): Packages {
  const shape = z.object({ dependencies: tableOf(tableOf(z.object({ resolved: Text }))) });
  return Object.values(shape.parse(JSON.parse(text)).dependencies)
    .flatMap((framework) => Object.entries(framework))
    .map(([name, { resolved }]) => [name, resolved]);
}

function fromGo(text: string): Packages {
  return pairsIn(text, /^(\S+) (v[^\s/]+)\S* h1:/gm);
}
