import { basename, dirname, extname } from "node:path";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import { Text } from "./fields.ts";
import { withPlainLineEnds } from "./markdown.ts";

/** A skill or an agent definition, in the one form that every agent can take. */
export interface Skill {
  name: string;
  description: string;
  /** The instructions, without front matter. */
  body: string;
  /** The other files in its folder. */
  files: LazyFiles;
}

/** Readers of files, by relative path. Most skills go unused, so nothing is read ahead. */
export type LazyFiles = Map<string, () => Promise<Buffer>>;

const Header = z.object({
  name: Text.optional(),
  description: Text.default(""),
  developer_instructions: Text.default(""),
});

/** Reads Markdown with front matter, or one of Codex's TOML agents. Throws if it is broken. */
export function readSkill(path: string, content: string): Skill {
  const text = withPlainLineEnds(content);
  const [matter = "", yaml = ""] = /^---\n([\s\S]*?)^---\s*$/my.exec(text) ?? [];
  if (text.startsWith("---") && !matter) throw new Error("Its front matter is never closed.");

  const isToml = extname(path) === ".toml";
  const header = Header.safeParse((isToml ? parseToml(text) : parseYaml(yaml)) ?? {}).data;
  if (!header) throw new Error("Its name and description must be text.");

  const ownName =
    basename(path) === "SKILL.md" ? basename(dirname(path)) : basename(path, extname(path));
  return {
    // It becomes the name of a folder.
    name: (header.name || ownName).replace(/[^\w-]+/g, "-").slice(0, 64),
    description: header.description,
    body: isToml ? header.developer_instructions : text.slice(matter.length).trim(),
    files: new Map(),
  };
}
