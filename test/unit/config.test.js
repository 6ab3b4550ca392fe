import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { reference } from "../../scripts/reference.js";
import { readConfig } from "../../src/contract/config.ts";

const schema = JSON.parse(readFileSync("ralph.schema.json", "utf8"));
const schemaAccepts = (text) => new Ajv({ allowUnionTypes: true }).validate(schema, parse(text));

const EVERY_KEY = `setup: npm ci
checks:
  test: npm test
  lint: { run: sh lint.sh, protect: ./tools/, timeout: 2m, hidden: yes }
paths: { write: [src], tests: /test, read-only: ["specs/**"], hidden: holdout }
budget:
  attempts: 3
  time: 1.5h
  usd: 2.50
  agent-timeout: 90 S
  check-timeout: 1m
  proof-time: 0s
limits: { memory: 2GB, processes: "64", disk: 5gb, file-size: 1mb }
parallel: 4
judge: Off
mode: Brainstorm
context: continued
keep-green: CI
bots: ["Dependabot[bot]"]
profile: { priority: working, audience: me, lifespan: long-lived }
models: { planner: a, tester: b, worker: [c, g], judge: d, debugger: e, merger: f }
prices:
  qwen3:8b: { input: 0, cached: 0, output: "0.5" }
network: ["*.Example.com", example.org:8443]
services: 5432
env: [DATABASE_URL]
`;

describe("readConfig", () => {
  it.each([
    ["off", []],
    ["true", ["ci", "conflicts"]],
    ["conflicts, ci", ["conflicts", "ci"]],
  ])("reads keep-green: %s", (value, causes) => {
    expect(readConfig(`keep-green: ${value}`)["keep-green"]).toEqual(causes);
  });

  it("reads every key", () => {
    expect(readConfig(EVERY_KEY)).toEqual({
      setup: "npm ci",
      checks: {
        test: { run: "npm test", protect: [], hidden: false },
        lint: { run: "sh lint.sh", protect: ["tools"], timeout: 120_000, hidden: true },
      },
      paths: { write: ["src"], tests: ["test"], "read-only": ["specs/**"], hidden: ["holdout"] },
      budget: {
        attempts: 3,
        time: 5_400_000,
        usd: 2.5,
        "agent-timeout": 90_000,
        "check-timeout": 60_000,
        "proof-time": 0,
      },
      limits: { memory: 2 ** 31, processes: 64, disk: 5 * 2 ** 30, "file-size": 2 ** 20 },
      parallel: 4,
      judge: false,
      "keep-green": ["ci"],
      bots: ["dependabot[bot]"],
      mode: "brainstorm",
      context: "continued",
      profile: { priority: "working", audience: "me", lifespan: "long-lived" },
      models: {
        planner: ["a"],
        tester: ["b"],
        worker: ["c", "g"],
        judge: ["d"],
        debugger: ["e"],
        merger: ["f"],
      },
      prices: { "qwen3:8b": { input: 0, cached: 0, output: 0.5 } },
      network: ["*.example.com", "example.org:8443"],
      services: [5432],
      env: ["DATABASE_URL"],
    });
    expect(schemaAccepts(EVERY_KEY)).toBe(true);
  });

  it.each(["", "\uFEFF\r\n", "# nothing\n", "---\n", "checks:\nbudget:\n  usd:\n"])(
    "gives the defaults for %j",
    (text) => {
      const config = readConfig(text);
      expect(config.checks).toBeUndefined();
      expect(config).toMatchObject({ parallel: 2, judge: true, mode: "oneshot" });
      expect(config.budget).toEqual({
        attempts: 6,
        time: 7_200_000,
        usd: 10,
        "agent-timeout": 1_200_000,
        "check-timeout": 600_000,
        "proof-time": 600_000,
      });
      expect(schemaAccepts(text.trim())).toBe(true);
    },
  );

  it.each([
    ["CRLF and a BOM", `\uFEFF${EVERY_KEY.replaceAll("\n", "\r\n")}`],
    ["CR", EVERY_KEY.replaceAll("\n", "\r")],
    ["JSON with tabs", JSON.stringify(parse(EVERY_KEY), null, "\t")],
  ])("reads %s alike", (_, text) => {
    expect(readConfig(text)).toEqual(readConfig(EVERY_KEY));
  });

  it("merges anchors", () => {
    const { checks } = readConfig(
      "checks:\n  a: &a { run: x, timeout: 1s }\n  b: { <<: *a, run: y }",
    );
    expect(checks.b).toMatchObject({ run: "y", timeout: 1000 });
  });

  it.each([
    ["judge: true\nbudgte: { usd: 1 }", 'line 2: unknown key "budgte". Did you mean "budget"?'],
    ["services: [80]", "1024"],
    ["paths:\n  read_only: a", 'line 2: unknown key "read_only". Did you mean "read-only"?'],
    ["checks:\n  a:\n    rnu: b", 'line 3: unknown key "rnu". Did you mean "run"?'],
    ["checks:\n  test:\n  lint: a", "line 2: checks.test.run must not be empty"],
    ["checks:\n  my test: a", /line 2: .* must be up to 64 letters/],
    ["checks: [npm test]", /line 1: checks must be a mapping .* like "test: npm test"/],
    ["budget: 5", "line 1: budget must be a mapping, with keys such as attempts, time, usd"],
    ["agent: codex", /line 1: "agent" does not belong here.* input .* --agent /],
    ["model: opus", /line 1: "model" does not belong here.* input .* --model /],
    ["budget:\n  time: 20", "line 2: budget.time must be like 90s"],
    ["budget:\n  attempts: 0", "line 2: budget.attempts must be at least 1"],
    ["budget:\n  usd: $5", "line 2: budget.usd must be a number"],
    ["limits:\n  memory: lots", "line 2: limits.memory must be like 512mb"],
    ["parallel: 1.5", "line 1: parallel must be a whole number"],
    ["judge: { toString: 1 }", "line 1: judge must be true or false"],
    ["mode: fast", "line 1: mode must be one of: oneshot, brainstorm"],
    ["network:\n  - a.com\n  - https://b.com", "line 3: network[1] must be a host alone"],
    ["env: [A=1]", "line 1: env[0] must be a variable's name alone"],
    ["npm test", "line 1: the text must be a mapping"],
  ])("refuses %j, as the schema does", (text, message) => {
    expect(() => readConfig(text)).toThrow(message);
    expect(schemaAccepts(text)).toBe(false);
  });

  it.each([
    [
      "checks:\n  a:\n    run: b\n    hidden: true\n    optional: true",
      "line 5: checks.a.optional cannot go with hidden",
    ],
    ["checks:\n\ttest: a", ".github/ralph.yml, line 2: tabs cannot indent YAML"],
    ["checks:\n\u00A0\u00A0test: a", "line 2: a no-break or wide space"],
    ["judge:\u00A0true", "line 1: a no-break or wide space"],
    ["setup: npm\u00A0ci", "line 1: setup has a no-break space"],
    ["checks:\n  test: “npm test”", "line 2: checks.test.run must be in straight quotes"],
    ["```yaml\njudge: true\n```", "line 1: a Markdown fence"],
    ["judge: true\njudge: false", 'line 2: the key "judge" is given twice'],
    ["judge: true\n---\nparallel: 1", "line 2: a second document"],
    ["paths:\n  tests: **/a", /line 2: .*Quote a value/],
    ["paths:\n  hidden: a/**, b/**", "line 2: paths.hidden[0] must be one glob"],
    ["paths:\n  hidden: a\\**", "must separate folders with /"],
    ["paths:\n  hidden: [“a/**”]", /line 2: .*straight quotes/],
    ["paths:\n  write: ../a", "must stay inside the repository"],
    ['paths:\n  write: "!a"', "cannot be negated"],
    ["budget:\n  time: 0s", "line 2: budget.time must be more than 0s"],
    ["j\0u\0d\0", "Save it as UTF-8"],
  ])("refuses %j", (text, message) => {
    expect(() => readConfig(text)).toThrow(message);
  });

  it("refuses a file past the limit", () => {
    expect(() => readConfig("#".repeat(65_537))).toThrow("longer than 65536 characters");
  });
});

describe("the reference", () => {
  it("matches the source; `node scripts/reference.js` renews it", async () => {
    for (const [path, text] of await reference()) {
      expect(readFileSync(path, "utf8"), path).toBe(text);
    }
  });

  it("has an example that works", () => {
    const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/config.md", "utf8"));
    expect(Object.keys(readConfig(example).checks)).toEqual(["test", "lint", "held-out"]);
    expect(schemaAccepts(example)).toBe(true);
  });
});
