// Reads the config from a commit. One that was meant but is not read would leave its protected and
// hidden paths unguarded, so every near miss is refused.
import { CONFIG_PATH, type Config, readConfig } from "../contract/config.ts";
import { RalphError } from "../contract/errors.ts";
import type { Repository } from "../git/repository.ts";
import { type Entry, isFile, listFiles, SYMLINK, textOf } from "../git/trees.ts";

const NEAR_MISS = /^\.github\/\.?ralph\.ya?ml(\/|$)/i;

export async function configAt(repo: Repository, commit: string): Promise<Config> {
  const entries = await entriesOfGitHubFolder(repo, commit);
  const file = entries.find(({ path }) => path === CONFIG_PATH);
  if (file && isFile(file)) return checkedConfig(await textOf(repo, file));

  // Agents may write outside .github/, so they could change what a link leads to.
  if (file?.mode === SYMLINK) {
    throw new RalphError(`${CONFIG_PATH} is a link. Put the file itself there.`);
  }
  if (entries.some(({ path }) => path === ".github") && (await isBehindLink(repo, commit))) {
    throw new RalphError(
      `.github is a link, so Ralph does not read ${CONFIG_PATH}. Make it a folder.`,
    );
  }
  const other = entries.find(({ path }) => NEAR_MISS.test(path));
  if (file || other?.path.startsWith(`${CONFIG_PATH}/`)) {
    throw new RalphError(`${CONFIG_PATH} is a folder. Put the config in a file of that name.`);
  }
  if (other) throw new RalphError(`Ralph reads ${CONFIG_PATH}. Rename ${other.path} to that.`);
  return readConfig("");
}

/** In any letter case, which Windows and macOS do not show to matter. */
async function entriesOfGitHubFolder(repo: Repository, commit: string): Promise<Entry[]> {
  const names = await repo.fields(["ls-tree", "--name-only", "-z", commit]);
  const folders = names.filter((name) => name.toLowerCase() === ".github");
  return folders.length > 0 ? listFiles(repo, commit, folders) : [];
}

async function isBehindLink(repo: Repository, commit: string): Promise<boolean> {
  const args = ["cat-file", "--batch-check=%(objecttype)", "--follow-symlinks"];
  return (await repo.git(args, { input: `${commit}:${CONFIG_PATH}\n` })) === "blob";
}

/** A byte that is not UTF-8 does no harm in a comment. In a path, it would match no file. */
function checkedConfig(text: string): Config {
  const config = readConfig(text);
  if (JSON.stringify(config).includes("\uFFFD")) {
    throw new RalphError(`${CONFIG_PATH} is not UTF-8 text. Save it as UTF-8.`);
  }
  return config;
}
