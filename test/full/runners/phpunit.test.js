import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const FILE = "tests/SumTest.php";
const testClass = (body, before = "") => ({
  "composer.json": JSON.stringify({ scripts: { test: "phpunit tests" } }),
  [FILE]: `<?php\n${before}\nclass SumTest extends PHPUnit\\Framework\\TestCase {\n${body}\n}`,
});

it.each([
  "phpunit tests",
  "COMPOSER_ALLOW_SUPERUSER=1 composer test",
  "phpunit --version && phpunit --log-junit report.xml tests || test -s report.xml",
  `phpunit --log-junit "$RALPH_RESULTS/phpunit.xml" tests`,
])("names the tests of %s", async (command) => {
  const { output, tests } = await check(
    command,
    testClass(`
      function testAdds() { $this->assertTrue(true); }
      function testCarries() { Nowhere::carry(); }
      function testOff() { $this->markTestSkipped(); }`),
  );

  expect(tests, output).toEqual([
    `${FILE} | SumTest > testAdds | passed`,
    `${FILE} | SumTest > testCarries | failed`,
    `${FILE} | SumTest > testOff | skipped`,
  ]);
});

it.each([
  ["does not load", testClass("use Nowhere;"), FILE],
  ["exits as it loads", testClass("", "exit(0);"), FILE],
  ["exits in a test", testClass("function testAdds() { exit(0); }"), ""],
  [
    "has a data provider that fails",
    testClass(`/** @dataProvider rows */ function testAdds() {}
      static function rows() { return Nowhere::rows(); }`),
    FILE,
  ],
])("fails a file that %s", async (_how, files, culprit) => {
  const { output, tests } = await check("phpunit tests", files);

  expect(tests, output).toEqual([`${culprit} | * | failed`]);
});
