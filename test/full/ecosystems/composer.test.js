// PHPUnit is the machine's own, and the packages are in the repository. Packagist is turned off.
import { it } from "vitest";
import { expectStory } from "./story.js";

const manifestWith = (require) =>
  JSON.stringify({
    name: "example/sums",
    require: { php: ">=7.4", ...require },
    autoload: { classmap: ["src"] },
    repositories: [{ type: "path", url: "packages/*" }, { "packagist.org": false }],
  });

const zero = (value) => `<?php\nclass Zero { static function get() { return ${value}; } }\n`;
const testOf = (name, method, expected, actual) => ({
  [`tests/${name}.php`]: `<?php
class ${name} extends PHPUnit\\Framework\\TestCase {
  function ${method}() { $this->assertSame(${expected}, ${actual}); }
}
`,
});

it("catches a regression and takes a new package", async () => {
  await expectStory({
    files: {
      ".gitignore": "/vendor\n",
      "composer.json": manifestWith({}),
      "phpunit.xml.dist":
        '<phpunit bootstrap="vendor/autoload.php"><testsuite name="all"><directory>tests</directory></testsuite></phpunit>\n',
      "src/Zero.php": zero(0),
      ...testOf("ZeroTest", "testIsZero", 0, "Zero::get()"),
      "packages/plus/composer.json": JSON.stringify({
        name: "example/plus",
        version: "1.0.0",
        autoload: { files: ["plus.php"] },
      }),
      "packages/plus/plus.php": "<?php\nfunction plus($a, $b) { return $a + $b; }\n",
    },
    lock: "composer update --no-interaction",
    tests: testOf("AddTest", "testAdds", 3, "Add::of(1, 2)"),
    check: "phpunit tests/AddTest.php",
    code: {
      "composer.json": manifestWith({ "example/plus": "^1.0" }),
      "src/Add.php": "<?php\nclass Add { static function of($a, $b) { return plus($a, $b); } }\n",
      "src/Zero.php": zero("1 - 1"),
    },
    regression: { "src/Zero.php": zero(1) },
    broken: "testIsZero",
    lockfile: "composer.lock",
    added: "example/plus",
  });
});
