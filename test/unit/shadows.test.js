import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { foldersUnder } from "../../src/sandbox/sandbox.ts";
import { findShadow } from "../../src/verify/workspace/shadows.ts";
import { scratch, writeFiles } from "../support/machine.js";

/** What pnpm leaves in `web/` when it has installed mocha. */
function installed({ name = "mocha", version = "1.0.0", code = "", program = "mocha" } = {}) {
  const root = scratch();
  const modules = join(foldersUnder(root).checkout, "web/node_modules");
  const place = `.pnpm/${name}@${version}/node_modules/${name}`;
  writeFiles(modules, {
    [`${place}/package.json`]: JSON.stringify({ name, version }),
    [`${place}/index.js`]: code,
    ".bin/mocha": `exec node "$basedir/../${program}/bin.js" "$@"\n`,
    // As pnpm 12 writes it.
    ".bin/_mocha": `exec node "$basedir_abs"/'../${place}/bin.js' "$@"\n`,
  });
  symlinkSync(place, join(modules, "mocha"));
  return { root, generated: ["web/node_modules/"] };
}

it.each([
  [{ version: "2.0.0", code: "// new" }, undefined],
  [{ code: "// patched" }, "web/node_modules/mocha"],
  [{ name: "lenient", version: "2.0.0" }, "web/node_modules/.bin/_mocha"],
  [{ program: "lenient" }, "web/node_modules/.bin/mocha"],
])("under pnpm in a subfolder, %j shadows %s", async (change, shadow) => {
  expect(await findShadow(installed(), installed(change))).toBe(shadow);
});
