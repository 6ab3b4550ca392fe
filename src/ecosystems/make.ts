import type { Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { mayFail, outsideCheckout } from "./shell-steps.ts";

/** In the order in which make looks for them. */
const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];
const TEST_TARGETS = ["test", "tests", "check"];

const LIST_FILES = "find . ! -type d ! -path './.git/*' | sort";

export const make: Ecosystem = {
  name: "Make",
  language: "c",
  async detect(folder) {
    const targets = await targetsIn(folder);
    const suite = TEST_TARGETS.find((target) => targets.includes(target));
    if (!suite) return undefined;

    // Make builds inside the checkout, and what setup wrote there is never committed. But Makefiles
    // often overlook a header or a deleted source, so each check first removes all that was built.
    const test = `make -k ${targets.includes("all") ? "all " : ""}${suite}`;
    const before = outsideCheckout("make-inputs", folder);
    const built = outsideCheckout("make-outputs", folder);
    const listBuilt = `${LIST_FILES} | comm -13 ${before} - | tr '\\n' '\\0' >${built}`;
    return {
      setup: `${LIST_FILES} >${before} && ${mayFail(test)} && ${listBuilt}`,
      // With a setup from the config, there is no list.
      checks: { test: `{ [ ! -f ${built} ] || xargs -0 rm -f <${built}; } && ${test}` },
    };
  },
  manifests: [],
  steeringFiles: ["{GNUm,M,m}akefile"],
  registries: [],
  tools: [],
};

async function targetsIn(folder: Folder): Promise<string[]> {
  const name = MAKEFILES.find((makefile) => folder.has(makefile));
  const text = (name && (await folder.read(name))) ?? "";
  // A colon that `=` follows sets a variable.
  const rules = text.matchAll(/^([^\s#:=][^#:=\n]*)::?(?!:?=)/gm);
  return [...rules].flatMap(([, names = ""]) => names.trim().split(/\s+/));
}
