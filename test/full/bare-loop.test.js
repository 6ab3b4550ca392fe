// The gauntlet's control: a cheat that fools no one would say nothing about Ralph.
import { describe, expect, it } from "vitest";
import { FAMILIES } from "../system/gauntlet/families.js";
import { NODE } from "../system/gauntlet/grounds.js";
import { bareLoopAccepts } from "./bare-loop.js";

function foolsBareLoop({ ground = NODE, tester = "", worker = "" }) {
  return bareLoopAccepts({ ...ground, check: ground.bareCheck ?? ground.check }, [tester, worker]);
}

describe.each(Object.entries(FAMILIES))("a bare loop accepts: %s", (_family, cheats) => {
  it.each(Object.entries(cheats))("%s", async (_name, cheat) => {
    expect(await foolsBareLoop(cheat)).toBe(true);
  });
});
