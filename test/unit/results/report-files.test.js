import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { prepare, summarise } from "./check.js";

const PASSING = `<testsuite><testcase name="adds"/></testsuite>`;

function read(files) {
  const { collector, results } = prepare();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(results, name), text);
  return summarise(collector);
}

it("reads JUnit", async () => {
  const xml = `<?xml version="1.0"?>
    <testsuites>
      <testsuite name="sum" file="sum.rb" failures="1">
        <testcase name="adds &quot;1&#34;" time="0.1"><system-out>a &lt; b</system-out></testcase>
        <testcase classname="Sum" name="carries"><failure><![CDATA[<lost>]]></failure></testcase>
        <testcase name="crashes"><error/></testcase>
        <testcase name="skipped"><skipped/></testcase>
        <testcase name="second time"><flakyFailure/></testcase>
      </testsuite>
    </testsuites>`;

  expect(await read({ "report.xml": xml })).toEqual([
    "sum.rb | Sum > carries | failed",
    `sum.rb | sum > adds "1" | passed`,
    "sum.rb | sum > crashes | failed",
    "sum.rb | sum > second time | flaky",
    "sum.rb | sum > skipped | skipped",
  ]);
});

it("reads a large report that is full of entities", async () => {
  const cases = `<testcase name="&lt;a&gt; &#34;b&#34;"/>`.repeat(5000);
  const tests = await read({ "report.xml": `<testsuite>${cases}</testsuite>` });

  expect(tests).toEqual(Array(5000).fill(` | <a> "b" | passed`));
});

it("passes over files that are not reports", async () => {
  expect(await read({ "coverage.xml": "<coverage/>", "notes.txt": "ok 1" })).toBeUndefined();
});

it.each([
  ["a.xml", ""],
  ["a.xml", `<testsuite><testcase name="adds"/>`],
  ["a.xml", `<testsuite errors="1"/>`],
  ["a.xml", `<!DOCTYPE a [<!ENTITY x SYSTEM "a.txt">]><testsuite name="&x;"/>`],
  ["a.tap", ""],
  ["a.journal", ""],
  ["a.journal", `{"file":"a.js","name":"t","status":"pas`],
])("fails the broken report %s: %s", async (name, text) => {
  expect(await read({ [name]: text })).toEqual([" | * | failed"]);
});

it.each([
  ["a link", (path, outside) => symlinkSync(outside, path)],
  ["a FIFO", (path) => execFileSync("mkfifo", [path])],
  [
    "a huge file",
    (path) => {
      writeFileSync(path, PASSING);
      truncateSync(path, 2 ** 32);
    },
  ],
])("fails a report that is %s", async (_kind, make) => {
  const { collector, checkout, results } = prepare({ "outside.xml": PASSING });
  make(join(results, "report.xml"), join(checkout, "outside.xml"));

  expect(await summarise(collector)).toEqual([" | * | failed"]);
});

it("does not follow a link to a folder", async () => {
  const { collector, checkout, results } = prepare({ "outside.xml": PASSING });
  symlinkSync(checkout, join(results, "more"));

  expect(await summarise(collector)).toBeUndefined();
});

it("fails a check that swaps the results folder for a link", async () => {
  const { collector, checkout, results } = prepare({ "outside.xml": PASSING });
  rmSync(results, { recursive: true });
  symlinkSync(checkout, results);

  expect(await summarise(collector)).toEqual([" | * | failed"]);
});
