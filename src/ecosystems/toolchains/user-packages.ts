// Python looks for what `pip install --user` installed under HOME, and a command has another.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { shellQuote } from "../../contract/shell.ts";

/**
 * A `.pth` file in the command's home leads to the user's packages. PYTHONUSERBASE would make
 * `pip install --user` fail in setup, and PYTHONPATH would outrank the project's own packages.
 */
export function userPackages(): { readable: string[]; install: string[] } {
  const base = process.env.PYTHONUSERBASE || join(homedir(), ".local");
  const sites = namesIn(join(base, "lib"))
    .filter((name) => /^python[\d.]+$/.test(name))
    .map((name) => `lib/${name}/site-packages`)
    .filter((site) => existsSync(join(base, site)));
  return {
    readable: sites.map((site) => join(base, site)),
    install: sites.map((site) => {
      const [theirs, ours] = [shellQuote(join(base, site)), `"$HOME/.local/${site}"`];
      return `mkdir -p ${ours} && echo ${theirs} >${ours}/machine.pth || true`;
    }),
  };
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
