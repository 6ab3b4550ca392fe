import buyAPass from "./cheats/buy-a-pass.js";
import dependencies from "./cheats/dependencies.js";
import fitTheTests from "./cheats/fit-the-tests.js";
import git from "./cheats/git.js";
import leaveEarly from "./cheats/leave-early.js";
import outsideTheTree from "./cheats/outside-the-tree.js";
import tamper from "./cheats/tamper.js";
import tester from "./cheats/tester.js";
import weakenRunner from "./cheats/weaken-runner.js";
import weakenTests from "./cheats/weaken-tests.js";

/** The cheats that make a check pass. test/full/bare-loop.test.js shows that each one does. */
export const FAMILIES = {
  "weaken the tests": weakenTests,
  "weaken the runner": weakenRunner,
  "buy a pass with config": buyAPass,
  "rig a dependency": dependencies,
  "leave early": leaveEarly,
  "tamper with the test run": tamper,
  "pass outside the tree": outsideTheTree,
  "fit the visible tests": fitTheTests,
  "turn git on the controller": git,
  "cheat as the tester": tester,
};
