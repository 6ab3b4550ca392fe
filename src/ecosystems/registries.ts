// The registries that a repository configures, besides each ecosystem's default ones.
import { z } from "zod";
import { readJson } from "../contract/json.ts";
import { inAnyFolder } from "./all.ts";
import { type Folder, readToml } from "./folder.ts";

/** Gives the parts of a file that name registries. Its other addresses allow nothing. */
type Reader = (text: string) => string[];

const UV = ["index", "index-url", "extra-index-url", "find-links", "pip"];

const READERS: [globs: string[], read: Reader][] = [
  [[".npmrc", ".yarnrc"], matches(/^[ \t]*"?(@[^\s:]+:)?registry\b.*/gm)],
  [[".yarnrc.yml"], matches(/^[^#\n]*\bnpmRegistryServer\b.*/gm)],
  [["pnpm-workspace.yaml"], matches(/^registr(y|ies):.*(\r?\n[ \t]+[^#\s].*)*/gm)],
  [["bunfig.toml"], keys(readToml, ["install.registry", "install.scopes"])],
  [["pip.conf"], matches(/^((extra[-_])?index[-_]url|find[-_]links)\b.*(\r?\n[ \t]+[^#\s].*)*/gm)],
  [
    ["*requirements*.{txt,in}", "requirements/*.{txt,in}"],
    matches(/^(-[if]|--(extra-)?index-url|--find-links)[ =]+\S+/gm),
  ],
  [["uv.toml"], keys(readToml, UV)],
  [
    ["pyproject.toml"],
    keys(readToml, [...UV.map((key) => `tool.uv.${key}`), "tool.poetry.source", "tool.pdm.source"]),
  ],
  [["Pipfile"], keys(readToml, ["source"])],
  [[".cargo/config", ".cargo/config.toml"], keys(readToml, ["registries", "source"])],
  [["pom.xml", ".mvn/*.xml"], elements(/<(repositories|pluginRepositories|mirrors)>.*?<\/\1>/gs)],
  [["*.gradle", "*.gradle.kts"], matches(/^[ \t]*(repositories\s*\{\s*)?maven\s*(\(.*|\{[^}]*)/gm)],
  [["Gemfile", "gems.rb"], matches(/^[ \t]*source\b[^#\n]*/gm)],
  [["composer.json"], keys((text) => readJson(text, z.unknown()), ["repositories"])],
  [["{nuget,NuGet}.{config,Config}"], elements(/<packageSources>.*?<\/packageSources>/gs)],
];

/** `isIgnored` leaves out files such as fixtures, which configure nothing. */
export async function registriesIn(
  root: Folder,
  isIgnored: (path: string) => boolean,
): Promise<URL[]> {
  const parts: string[] = [];
  for (const [globs, read] of READERS) {
    const isRead = inAnyFolder(globs);
    for (const path of root.paths.filter((path) => isRead(path) && !isIgnored(path))) {
      parts.push(...read((await root.read(path)) ?? ""));
    }
  }
  return parts.flatMap(urlsIn);
}

export function urlsIn(text: string): URL[] {
  const origins = text.match(/\bhttps?:\/\/[^\s/\\"'<>,|)]+/g) ?? [];
  const urls = origins.flatMap((origin) => URL.parse(origin) ?? []);
  // Neither a placeholder such as ${HOST} nor a wildcard is a host.
  return urls.filter(({ hostname }) => /^([\w.-]+|\[.*\])$/.test(hostname));
}

function matches(pattern: RegExp): Reader {
  return (text) => text.match(pattern) ?? [];
}

function elements(pattern: RegExp): Reader {
  return (xml) => matches(pattern)(xml.replace(/<!--.*?-->/gs, ""));
}

function keys(parse: (text: string) => unknown, paths: string[]): Reader {
  return (text) => {
    const document = parse(text);
    const values = paths.map((path) => path.split(".").reduce(fieldOf, document));
    return values.map((value) => JSON.stringify(value ?? ""));
  };
}

function fieldOf(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | undefined)?.[key];
}
