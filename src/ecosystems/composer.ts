import { posix } from "node:path";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import type { Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { pathWord, word } from "./shell-steps.ts";

/** PHP writes an empty table as `[]`. */
const Table = z.record(z.string(), z.unknown()).catch({});
const Manifest = z.object({
  require: Table,
  "require-dev": Table,
  autoload: Table,
  "autoload-dev": Table,
  config: Table,
});
type Manifest = z.infer<typeof Manifest>;

/** By package. Pest is built on PHPUnit, which refuses to run its tests. */
const RUNNERS = {
  "pestphp/pest": "pest",
  "phpunit/phpunit": "phpunit",
  "symfony/phpunit-bridge": "simple-phpunit",
};

const SETTINGS = ["phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml"];

/** PHPUnit writes these on each run. Since setup made them, they are never committed. */
const RESERVE_CACHES =
  "mkdir -p .phpunit.cache && touch .phpunit.result.cache .phpunit.cache/test-results";

const UPDATE = "composer update --no-interaction --no-install --no-scripts";

export const composer: Ecosystem = {
  name: "Composer",
  language: "php",
  async detect(folder) {
    const manifest = readJson(await folder.read("composer.json"), Manifest);
    const suite = manifest && suiteOf(folder, manifest);
    if (!suite) return undefined;

    const steps = ["composer install --no-interaction --no-progress", RESERVE_CACHES];
    // Symfony's bridge downloads PHPUnit when it first runs.
    if (suite.program.endsWith("simple-phpunit")) steps.push(`${suite.program} install`);
    const run = [suite.program, ...suite.args].join(" ");
    const test = listsClasses(manifest) ? `composer dump-autoload --no-scripts && ${run}` : run;
    return { setup: steps.join(" && "), checks: { test } };
  },
  manifests: ["composer.{json,lock}"],
  lockfile: {
    name: "composer.lock",
    manifest: "composer.json",
    // The lockfile holds a hash of these.
    keys: [
      ...["name", "version", "require", "require-dev", "conflict", "replace", "provide"],
      ...["minimum-stability", "prefer-stable", "repositories", "extra", "config.platform"],
    ],
    // An update of a package that is not there adds the new ones, and moves no other.
    refresh: `${UPDATE} none/none || COMPOSER_MINIMAL_CHANGES=1 ${UPDATE}`,
  },
  testPaths: ["Tests/**"],
  steeringFiles: ["phpunit*.xml{,.dist}", "{phpstan,psalm,phpcs,.phpcs}*.{neon,xml}{,.dist}"],
  steeringKeys: {
    "composer.json": [
      "scripts",
      "repositories",
      "config.bin-dir",
      "config.vendor-dir",
      "config.allow-plugins",
    ],
  },
  registries: ["repo.packagist.org", "packagist.org"],
  tools: [{ name: "php", files: [], programs: ["composer", ...Object.values(RUNNERS)] }],
};

interface Suite {
  program: string;
  args: string[];
}

function suiteOf(folder: Folder, manifest: Manifest): Suite | undefined {
  const { "vendor-dir": vendor = "vendor", "bin-dir": bin = `${vendor}/bin` } = manifest.config;
  const packages = { ...manifest.require, ...manifest["require-dev"] };
  const [, runner] = Object.entries(RUNNERS).find(([name]) => name in packages) ?? [];
  // Another package may bring PHPUnit. If none does, the project expects the machine's.
  const program = runner
    ? pathWord(posix.join(String(bin), runner))
    : `PATH="$PWD"/${word(String(bin))}:"$PATH" phpunit`;

  if (folder.has(...SETTINGS)) return { program, args: [] };
  const tests = ["tests", "test", "Tests"].find((name) => folder.has(name));
  return runner && tests ? { program, args: [tests] } : undefined;
}

/** Whether the autoloader holds a list of classes, which would lack those written after setup. */
function listsClasses({ autoload, "autoload-dev": forTests, config }: Manifest): boolean {
  return Boolean(autoload.classmap ?? forTests.classmap ?? config["classmap-authoritative"]);
}
