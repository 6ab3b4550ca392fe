// The gems are the machine's own, and one in the repository. No Gemfile here names a registry.
import { it } from "vitest";
import { bundler } from "../../../src/ecosystems/bundler.ts";
import { expectFailure, setUp } from "./commands.js";
import { expectStory } from "./story.js";

const zero = (value) => `def zero = ${value}\n`;
const specOf = (file, name, actual, expected) =>
  `require "${file}"\n\nRSpec.describe "${file}" do\n  it("${name}") { expect(${actual}).to eq(${expected}) }\nend\n`;

it("catches a regression and takes a new gem", async () => {
  await expectStory({
    files: {
      Gemfile: 'gem "rspec"\n',
      "lib/zero.rb": zero(0),
      "spec/zero_spec.rb": specOf("zero", "is zero", "zero", 0),
      "gems/plus/plus.gemspec":
        'Gem::Specification.new("plus", "1.0.0") { |s| s.summary = "Adds"; s.authors = ["A"] }\n',
      "gems/plus/lib/plus.rb": "def plus(a, b) = a + b\n",
    },
    lock: "bundle lock --local",
    tests: { "spec/add_spec.rb": specOf("add", "adds", "add(1, 2)", 3) },
    check: "bundle exec rspec spec/add_spec.rb",
    code: {
      Gemfile: 'gem "rspec"\ngem "plus", path: "gems/plus"\n',
      "lib/add.rb": 'require "plus"\n\ndef add(a, b) = plus(a, b)\n',
      "lib/zero.rb": zero("1 - 1"),
    },
    regression: { "lib/zero.rb": zero(1) },
    broken: "is zero",
    lockfile: "Gemfile.lock",
    added: "plus",
  });
});

it.each([
  ["a Rakefile", { Rakefile: 'require "rake/testtask"\nRake::TestTask.new\n' }],
  ["no Rakefile", {}],
])("runs Minitest with %s", async (_, more) => {
  const check = await setUp(bundler, {
    ...more,
    Gemfile: 'gem "minitest"\ngem "rake"\n',
    "lib/zero.rb": zero(1),
    "test/test_zero.rb": `require "minitest/autorun"
require "zero"

class ZeroTest < Minitest::Test
  def test_zero = assert_equal(0, zero)
end
`,
  });

  expectFailure(await check(), /1 runs, 1 assertions, 1 failures/);
});
