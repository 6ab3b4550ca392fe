import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openClone } from "../../src/git/clone.ts";
import { addLessons, loadLessons } from "../../src/git/learnings-store.ts";
import { createRepository, scratch } from "../support/machine.js";

const lesson = (text, role = "worker") => ({ role, text });

async function clonesOfOneRepository(length) {
  const url = join(createRepository(scratch(), {}), ".git");
  const clones = await Promise.all(Array.from({ length }, () => openClone({ url })));
  for (const clone of clones) onTestFinished(() => clone[Symbol.asyncDispose]());
  return clones;
}

it("loses no lesson when several runs add at once", async () => {
  const clones = await clonesOfOneRepository(4);

  await Promise.all(clones.map((clone, i) => addLessons(clone, [lesson(`Lesson ${i}`)])));

  const texts = (await loadLessons(clones[0])).map(({ text }) => text);
  expect(texts.sort()).toEqual(["Lesson 0", "Lesson 1", "Lesson 2", "Lesson 3"]);
});

it("keeps the newest 30 of each role, and a lesson that is learned again counts as new", async () => {
  const [clone] = await clonesOfOneRepository(1);
  const fillers = Array.from({ length: 29 }, (_, i) => lesson(`Filler ${i}`));
  await addLessons(clone, [lesson("Be exact", "tester"), lesson("Run npm test"), ...fillers]);

  await addLessons(clone, [lesson("run `npm test`."), lesson("Newest")]);

  expect(await loadLessons(clone)).toEqual([
    lesson("Be exact", "tester"),
    ...fillers.slice(1),
    lesson("run `npm test`."),
    lesson("Newest"),
  ]);
});
