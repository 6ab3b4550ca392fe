import { expect, it } from "vitest";
import { prepare, summarise } from "./check.js";

function read(chunks, stream = "stdout") {
  const { collector } = prepare();
  for (const chunk of chunks) collector.onOutput(stream, chunk);
  return summarise(collector);
}

const DOCUMENT = `TAP version 14
# Subtest: sum
    ok 1 - adds # time=3.1ms
    not ok 2 - carries
      ---
      output: |
        ok 3 - quoted
      ...
    1..2
not ok 1 - sum # time=9ms
some other output
ok 2 - skipped # SKIP no network
not ok 3 - later # TODO
1..3
`;

it.each([
  ["whole", [DOCUMENT]],
  ["a character at a time", [...DOCUMENT]],
  ["with CRLF", [DOCUMENT.replaceAll("\n", "\r\n")]],
  ["without its last newline", [DOCUMENT.trimEnd()]],
])("reads TAP that arrives %s", async (_how, chunks) => {
  expect(await read(chunks)).toEqual([
    " | later | skipped",
    " | skipped | skipped",
    " | sum > adds | passed",
    " | sum > carries | failed",
    " | sum | failed",
  ]);
});

it("reads one document after another", async () => {
  expect(await read(["1..1\nok 1 a\n", "ok 1 b\n1..1\n", "1..1\nnot ok 1 c\n"])).toEqual([
    " | a | passed",
    " | b | passed",
    " | c | failed",
  ]);
});

it.each([
  ["stops short of its plan", "1..2\nok 1 - a\n"],
  ["never gives its plan", "TAP version 13\nok 1 - a\n"],
  ["bails out", "ok 1 - a\nBail out! no database\n"],
  ["has a line too long to read", `ok 1 - a\nok 2 - ${"b".repeat(9000)} # SKIP\n`],
])("fails TAP that %s", async (_how, text) => {
  expect(await read([text])).toEqual([" | * | failed", " | a | passed"]);
});

it("takes no pass from a whole file counted as one test", async () => {
  expect(await read(["TAP version 13\n# Subtest: test/a.js\nok 1 - test/a.js\n1..1\n"])).toEqual(
    [],
  );
});

it.each([
  ["not ok", "failed"],
  ["ok", "passed"],
])("takes the subtest around a file's tests for their file: %s", async (point, status) => {
  const text = `# Subtest: test/a.js\n    ${point} 1 - adds\n    1..1\n${point} 1 - test/a.js\n1..1\n`;

  expect(await read([text])).toEqual([`test/a.js | adds | ${status}`]);
});

it("finds no TAP in other output, or on stderr", async () => {
  expect(await read(["ok  \texample.com/m\t0.1s\nok\nnot ok at all\n"])).toBeUndefined();
  expect(await read([DOCUMENT], "stderr")).toBeUndefined();
});

it.each([
  ["log lines", `${"x".repeat(1023)}\n`, [" | a | passed"]],
  ["one line", "x".repeat(1024), [" | a | passed"]],
  ["test points", `ok - ${"x".repeat(1018)}\n`, expect.arrayContaining([" | * | failed"])],
])("holds little of 1 GB of %s", async (_kind, kilobyte, expected) => {
  const { collector } = prepare();
  const bytes = Buffer.from(kilobyte.repeat(64));
  const before = process.memoryUsage().heapUsed;
  for (let chunk = 0; chunk < 2 ** 14; chunk++) collector.onOutput("stdout", bytes.toString());
  collector.onOutput("stdout", "\nok 1 - a\n");

  expect(process.memoryUsage().heapUsed - before).toBeLessThan(200 * 2 ** 20);
  expect(await summarise(collector)).toEqual(expected);
});
