// How `ralph verify` compares what a run recorded with what it finds.
import { describe, expect, it } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { contractOf } from "../../src/contract/contract.ts";
import { differences } from "../../src/verify/audit/differences.ts";
import { checksLeftOut } from "../../src/verify/audit/left-out.ts";
import { compareContract } from "../../src/verify/audit/records.ts";

const TEST = { name: "test", kind: "repository", run: "npm test" };
const LINT = { name: "lint", kind: "repository", run: "npm run lint" };
const HELD = { name: "held", kind: "hidden", run: "sh held.sh" };
const HELD_RECORD = { name: "held", kind: "hidden" };

describe("a recorded contract", () => {
  const asked = { issue: { title: "Slug", body: "", comments: [] }, guidance: ["One"] };
  const rules = { config: readConfig(""), checks: [TEST] };
  const guided = { ...asked, guidance: ["One", "Two"] };
  const otherPaths = { ...rules, config: readConfig("paths: { write: [src] }") };

  it("is the hash that release 1.0 stored", () => {
    const issue = { title: "Write slug()", body: "", comments: [] };

    expect(contractOf({ issue, guidance: [] }, rules)).toBe("381099c678adeee1");
  });

  it.each([
    ["nothing", {}, "none"],
    ["the budget", { rules: { ...rules, config: readConfig("budget: { usd: 1 }") } }, "none"],
    ["guidance", { now: guided }, "guidance"],
    ["guidance, before the slice was saved", { saved: guided, now: guided }, "guidance"],
    ["a brainstorm", { now: { ...asked, brainstorm: { turns: [] } } }, "guidance"],
    ["the issue", { now: { ...asked, issue: { title: "Other" } } }, "issue"],
    ["a check", { rules: { ...rules, checks: [LINT] } }, "config"],
    ["guidance and the paths", { now: guided, rules: otherPaths }, "config"],
  ])("after a change of %s", (_, change, expected) => {
    const { saved = asked, now = asked, rules: here = rules } = change;

    expect(compareContract(contractOf(asked, rules), { saved, now }, here)).toBe(expected);
  });
});

describe("the differences", () => {
  const here = {
    checks: [TEST],
    sandbox: "bubblewrap",
    setup: "",
    platform: "linux-x64",
    toolchain: { node: "20.19.0" },
    ralph: "1.1.0",
  };
  const config = "the contract differs: the config read here has other checks or paths.";

  it.each([
    [{}, []],
    [{ setup: "npm ci" }, ["the setup differs: it was `npm ci`, and is empty here."]],
    [{ sandbox: "none" }, ["the sandbox differs: it was none, and is bubblewrap here."]],
    [
      { platform: "linux-arm64" },
      ["the platform differs: it was linux-arm64, and is linux-x64 here."],
    ],
    [{ ralph: "1.0.1" }, ["Ralph's version differs: it was 1.0.1, and is 1.1.0 here."]],
    [
      { toolchain: { node: "22.1.0" } },
      ["the toolchain differs: node was 22.1.0, and is 20.19.0 here."],
    ],
    [{ toolchain: { go: "1.22" } }, ["the toolchain differs: go was 1.22, and is missing here."]],
    [{ toolchain: { zig: "0.13" } }, ["zig was 0.13. This Ralph cannot compare it."]],
    [{ toolchain: {} }, []],
    [
      { toolchain: undefined, ralph: undefined },
      ["no toolchain was recorded, so none is compared."],
    ],
    [{ contract: "guidance" }, [expect.stringMatching(/later guidance.*no fault/)]],
    [{ contract: "issue" }, [expect.stringMatching(/issue was edited.*no fault/)]],
    [{ contract: "config" }, [config]],
    [
      { contract: "config", checks: [] },
      [config, 'the check "test" runs here, and was not recorded.'],
    ],
    [
      { contract: "config", checks: [TEST, HELD_RECORD] },
      [config, 'the check "held" (hidden) is not in the config here.'],
    ],
    [
      { contract: "config", checks: [{ ...TEST, run: "jest" }] },
      [config, 'the check "test" differs: it was `jest`, and is `npm test` here.'],
    ],
  ])("of %j", (change, expected) => {
    const record = { ...here, slice: "abc1234", contract: "none", ...change };

    expect(differences(record, here)).toEqual(expected);
  });

  it("admit that a hidden check's command cannot be compared", () => {
    const record = { contract: "config", checks: [HELD_RECORD] };

    expect(differences(record, { ...here, checks: [HELD] })).toEqual([
      config,
      expect.stringContaining('the hidden check "held" may differ'),
    ]);
  });
});

describe("the checks left out", () => {
  const slice = (contract, ...checks) => ({ slice: "abc1234", contract, checks });
  const last = (contract, ...checks) => ({ contract, checks });
  const task = { name: "slug", kind: "task", run: "node --test a.js" };
  const setup = { name: "setup", kind: "repository" };

  it.each([
    ["none", [TEST, HELD], [slice("none", TEST, HELD_RECORD, task), last("none", setup)], []],
    ["one of the last pass", [TEST], [slice("none", TEST), last("config", TEST, LINT)], ["lint"]],
    ["one of a slice", [TEST], [slice("config", TEST, LINT), last("config")], ["lint"]],
    ["one of a slice under this config", [TEST], [slice("none", LINT), last("none")], ["lint"]],
    ["a hidden one", [TEST], [slice("config", HELD_RECORD), last("config", HELD_RECORD)], ["held"]],
    ["one with another command", [{ ...TEST, run: "true" }], [last("config", TEST)], ["test"]],
    ["not a renamed one", [{ ...TEST, name: "unit" }], [last("config", TEST)], []],
    ["not one that the run dropped", [TEST], [slice("config", LINT), last("none", TEST)], []],
    ["not one that was redacted", [TEST], [last("none", { ...TEST, run: "[redacted] test" })], []],
    [
      "one that differs beside that",
      [TEST],
      [last("none", { ...LINT, run: "npm [redacted] lint" })],
      ["lint"],
    ],
  ])("are %s", (_, here, records, names) => {
    expect(checksLeftOut(here, records)).toEqual(names);
  });
});
