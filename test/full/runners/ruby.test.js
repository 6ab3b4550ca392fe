import { describe, expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const gems = (...names) => ({ Gemfile: names.map((name) => `gem "${name}"`).join("\n") });
const RAKEFILE = `require "rake/testtask"
Rake::TestTask.new { |task| task.pattern = "test/*_test.rb" }`;

describe("RSpec", () => {
  const run = (spec) => check("bundle exec rspec", { ...gems("rspec"), "spec/a_spec.rb": spec });

  it("names a pass, a failure and a skip", async () => {
    const { code, output, tests } = await run(`RSpec.describe "sum" do
      it('adds "é"') {}
      context("when large") { it("carries") { raise "lost the carry" } }
      xit("off") {}
      it { expect(1).to eq 1 }
      it { expect(nowhere).to eq 1 }
    end`);

    expect(tests, output).toEqual([
      "spec/a_spec.rb | sum > (unnamed) | failed",
      "spec/a_spec.rb | sum > (unnamed) | passed",
      `spec/a_spec.rb | sum > adds "é" | passed`,
      "spec/a_spec.rb | sum > off | skipped",
      "spec/a_spec.rb | sum > when large > carries | failed",
    ]);
    expect(output).toContain("lost the carry");
    expect(code).toBe(1);
  });

  it("fails a file that does not load", async () => {
    expect((await run("RSpec.describe(Nowhere) {}")).tests).toEqual([
      "spec/a_spec.rb | * | failed",
    ]);
  });

  it("fails an early exit", async () => {
    const { tests } = await run(`RSpec.describe("sum") { it("adds") { exit 0 } }`);

    expect(tests).toContain(" | * | failed");
    expect(tests.join()).not.toContain("passed");
  });
});

describe.each([
  ["minitest", "minitest/autorun", "Minitest::Test", "skip"],
  ["test-unit", "test/unit", "Test::Unit::TestCase", "omit"],
])("%s", (gem, library, parent, skip) => {
  const run = (body) =>
    check("bundle exec rake test", {
      ...gems("rake", gem),
      Rakefile: RAKEFILE,
      "test/a_test.rb": `require "${library}"\nclass SumTest < ${parent}\n${body}\nend`,
    });

  it("names a pass, a failure and a skip", async () => {
    const { code, output, tests } = await run(`
      def test_adds; end
      def test_carries; flunk; end
      def test_off; ${skip}; end`);

    expect(tests, output).toEqual([
      "test/a_test.rb | SumTest > test_adds | passed",
      "test/a_test.rb | SumTest > test_carries | failed",
      "test/a_test.rb | SumTest > test_off | skipped",
    ]);
    expect(code).toBe(1);
  });

  it.each([`require "nowhere"`, "exit 0"])("fails a file that stops at: %s", async (body) => {
    const { output, tests } = await run(body);

    expect(tests, output).toEqual(["test/a_test.rb | * | failed"]);
  });

  it("fails an early exit from a test", async () => {
    expect((await run("def test_adds; exit 0; end")).tests).toEqual([" | * | failed"]);
  });
});

it("leaves the number out of a minitest spec's name", async () => {
  const spec = `require "minitest/autorun"\ndescribe("sum") { it("adds") {} }`;

  expect(await check("ruby a_spec.rb", { "a_spec.rb": spec })).toMatchObject({
    code: 0,
    tests: ["a_spec.rb | sum > adds | passed"],
  });
});
