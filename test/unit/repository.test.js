// Reads go to git processes that stay running, so a reply must never be taken for another's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { Batch } from "../../src/git/batch.ts";
import { commitFiles } from "../../src/git/fast-import.ts";
import { Repository } from "../../src/git/repository.ts";
import { changesBetween } from "../../src/git/trees.ts";
import { scratch } from "../support/machine.js";

async function start() {
  const repo = await Repository.create(join(scratch(), "git"));
  const save = (files, parent) =>
    commitFiles(repo, { parent, message: "Save", files: new Map(Object.entries(files)) });
  return { repo, save };
}

it("gives each of many reads its own file's bytes, of objects made since git started", async () => {
  const { repo, save } = await start();
  const contents = fc.array(fc.uint8Array({ maxLength: 100_000, size: "large" }), { maxLength: 8 });

  const property = fc.asyncProperty(contents, async (list) => {
    const files = list.map((bytes, i) => [`a ${i}\nmissing`, Buffer.from(bytes)]);
    const commit = await save(Object.fromEntries(files));

    const read = await Promise.all(files.map(([path]) => repo.readFile(commit, path)));

    expect(read.map((bytes, i) => bytes.equals(files[i][1]))).not.toContain(false);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

it("reads a file that is larger than a pipe holds", async () => {
  const { repo, save } = await start();
  const large = "line\n".repeat(400_000);

  expect(await repo.readText(await save({ large }), "large")).toBe(large);
});

it.each(["nothing", "folder", "../up", "./folder/file", "folder/file\0info HEAD"])(
  "finds no file at %j, and goes on",
  async (path) => {
    const { repo, save } = await start();
    const commit = await save({ "folder/file": "text" });

    expect(await repo.readFile(commit, path)).toBeUndefined();
    expect(await repo.readText(commit, "folder/file")).toBe("text");
  },
);

it("fails on an object that is not there, and does not call that no change", async () => {
  const { repo, save } = await start();
  const commit = await save({ a: "" });

  await expect(changesBetween(repo, commit, "1".repeat(40))).rejects.toThrow("no object");
  await expect(repo.readBlob("1".repeat(40))).rejects.toThrow("no blob");
});

it("starts git again after it has died", async () => {
  const { repo, save } = await start();
  const one = await save({ a: "1" });
  const two = await save({ a: "2" }, one);
  await changesBetween(repo, one, two);
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8");
  const own = children
    .split(" ")
    .filter((pid) => pid && readlinkSync(`/proc/${pid}/cwd`) === repo.dir);
  expect(own).toHaveLength(2);

  for (const pid of own) process.kill(Number(pid), "SIGKILL");

  await vi.waitFor(async () => {
    expect(await changesBetween(repo, one, two)).toMatchObject([{ path: "a" }]);
  });
});

it("asks nothing of a process whose output has ended before its exit is known", async () => {
  const children = [];
  function launch() {
    children.push(spawn("sh", ["-c", "head -n 2; exec cat > /dev/null"]));
    return children.at(-1);
  }
  const batch = new Batch(launch, (word) => ({ request: `${word}\n`, reply: `${word}\n` }));
  await batch.ask("one\n");
  if (!children[0].stdout.closed) await once(children[0].stdout.ref(), "close");

  expect(String(await batch.ask("two\n"))).toBe("two\n");
});
