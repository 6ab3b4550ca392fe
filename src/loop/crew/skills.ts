// Skills and agent definitions, from `.claude/` and `.codex/` in the base and in the user's home.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { messageOf } from "../../contract/errors.ts";
import { type LazyFiles, readSkill, type Skill } from "../../contract/skill.ts";
import type { Task } from "../../contract/task.ts";
import type { Repository } from "../../git/repository.ts";
import { listFiles, SYMLINK } from "../../git/trees.ts";
import { matcher } from "../../verify/scope/globs.ts";
import type { Journal } from "../journal.ts";
import type { Run } from "../run.ts";

const FOLDERS = [".codex/agents", ".codex/skills", ".claude/agents", ".claude/skills"];
const DEFINITION = /^\.\w+\/(skills\/.+\/SKILL\.md|agents\/.+\.(md|toml))$/;
const MOST_FILES = 100;

export async function findSkills(
  repo: Repository,
  base: string,
  { home, hidden }: { home: string | undefined; hidden: string[] },
  journal: Journal,
): Promise<Skill[]> {
  const skills = new Map<string, Skill>();
  // The repository's come last, and so win.
  for (const shelf of [await homeShelf(home), await baseShelf(repo, base, hidden)]) {
    for (const path of [...shelf.keys()].filter((path) => DEFINITION.test(path))) {
      try {
        const skill = await load(shelf, path);
        skills.set(skill.name, skill);
      } catch (error) {
        journal.warn(`Skipped the skill ${path}. ${messageOf(error)}`);
      }
    }
  }
  return [...skills.values()];
}

/** Those that the tasks are tagged with. */
export function skillsFor({ skills, journal }: Run, tasks: Task[]): Skill[] {
  const names = new Set(tasks.flatMap((task) => task.skills));
  return [...names].flatMap((name) => {
    const skill = skills.find((other) => other.name === name);
    if (!skill) journal.warn(`No skill is named ${name}, so the work goes on without it.`);
    return skill ?? [];
  });
}

async function load(shelf: LazyFiles, path: string): Promise<Skill> {
  const skill = readSkill(path, new TextDecoder().decode(await shelf.get(path)?.()));
  if (basename(path) !== "SKILL.md") return skill;

  const folder = `${dirname(path)}/`;
  const others = [...shelf].filter(([other]) => other.startsWith(folder) && other !== path);
  for (const [other, read] of others.slice(0, MOST_FILES)) {
    skill.files.set(other.slice(folder.length), read);
  }
  return skill;
}

async function baseShelf(repo: Repository, base: string, hidden: string[]): Promise<LazyFiles> {
  const isHidden = matcher(hidden);
  const files = await listFiles(repo, base, FOLDERS);
  const offered = files.filter(({ path, mode }) => mode !== SYMLINK && !isHidden(path));

  const read = async (id: string): Promise<Buffer> =>
    (await repo.run(["cat-file", "blob", id])).stdout;
  return new Map(offered.map(({ path, id }) => [path, () => read(id)]));
}

async function homeShelf(home: string | undefined): Promise<LazyFiles> {
  const shelf: LazyFiles = new Map();
  if (!home) return shelf;

  for (const folder of FOLDERS) {
    const names = await readdir(join(home, folder), { recursive: true }).catch(() => []);
    for (const path of names.map((name) => join(folder, name))) {
      const isFile = (await stat(join(home, path)).catch(() => undefined))?.isFile();
      if (isFile) shelf.set(path, () => readFile(join(home, path)));
    }
  }
  return shelf;
}
