import { word } from "../shell-steps.ts";
import { describe } from "./descriptor.ts";
import { versionOf } from "./package.ts";

export const bun = describe({
  name: "Bun",
  program: "bun",
  // `bun test` starts Bun's own runner, whatever the script says.
  test: "bun run test",
  builtIn: "bun test",
  async release(project) {
    const pinned = (await project.folder.read(".bun-version"))?.match(/\d+\.\d+\.\d+/)?.[0];
    // A script puts the program in place, and npm 12 runs none unasked.
    return `--allow-scripts=bun ${word(`bun@${pinned ?? versionOf(project, "bun", ["1"])}`)}`;
  },
  install: "bun install --frozen-lockfile",
  looseInstall: "bun install --no-save",
  lockfile: {
    name: "bun.lock",
    otherNames: ["bun.lockb"],
    keys: ["name", "overrides", "resolutions", "catalog", "catalogs"],
    refresh: "bun install --ignore-scripts",
  },
  tool: { name: "bun", files: ["bun.lock", "bun.lockb"], programs: ["bunx"] },
});
