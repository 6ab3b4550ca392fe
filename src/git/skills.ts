// Skills and agent definitions, from `.claude/` and `.codex/` in the base and in the user's home.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { messageOf } from "../contract/errors.ts";
import { type LazyFiles, readSkill, type Skill } from "../contract/skill.ts";
import type { Repository } from "./repository.ts";
import { listFiles, SYMLINK } from "./trees.ts";

const FOLDERS = [".codex/agents", ".codex/skills", ".claude/agents", ".claude/skills"];
const DEFINITION = /^\.\w+\/(skills\/.+\/SKILL\.md|agents\/.+\.(md|toml))$/;
const MOST_FILES = 100;

export async function findSkills(
  repo: Repository,
  base: string,
  { home, isHidden }: { home: string | undefined; isHidden: (path: string) => boolean },
  warn: (warning: string) => void,
): Promise<Skill[]> {
  const skills = new Map<string, Skill>();
  // The repository's come last, and so win.
  for (const source of [await filesInHome(home), await filesInBase(repo, base, isHidden)]) {
    for (const path of [...source.keys()].filter((path) => DEFINITION.test(path))) {
      try {
        const skill = await load(source, path);
        skills.set(skill.name, skill);
      } catch (error) {
        warn(`Skipped the skill ${path}. ${messageOf(error)}`);
      }
    }
  }
  return [...skills.values()];
}

async function load(source: LazyFiles, path: string): Promise<Skill> {
  const skill = readSkill(path, new TextDecoder().decode(await source.get(path)?.()));
  if (basename(path) !== "SKILL.md") return skill;

  const folder = `${dirname(path)}/`;
  const others = [...source].filter(([other]) => other.startsWith(folder) && other !== path);
  for (const [other, read] of others.slice(0, MOST_FILES)) {
    skill.files.set(other.slice(folder.length), read);
  }
  return skill;
}

async function filesInBase(
  repo: Repository,
  base: string,
  isHidden: (path: string) => boolean,
): Promise<LazyFiles> {
  const files = await listFiles(repo, base, FOLDERS);
  const offered = files.filter(({ path, mode }) => mode !== SYMLINK && !isHidden(path));

  return new Map(offered.map(({ path, id }) => [path, () => repo.readBlob(id)]));
}

async function filesInHome(home: string | undefined): Promise<LazyFiles> {
  const source: LazyFiles = new Map();
  if (!home) return source;

  for (const folder of FOLDERS) {
    const names = await readdir(join(home, folder), { recursive: true }).catch(() => []);
    for (const path of names.map((name) => join(folder, name))) {
      const isFile = (await stat(join(home, path)).catch(() => undefined))?.isFile();
      if (isFile) source.set(path, () => readFile(join(home, path)));
    }
  }
  return source;
}
