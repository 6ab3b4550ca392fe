import type { Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";

const TEST_FILE = /^(test|spec)\/(.*\/)?((test|spec)_[^/]*|[^/]*_(test|spec))\.rb$/;
const TEST_TASK = /TestTask|\btask[ (]+[:"']?test\b|\bHoe\b/;

const LOAD_TESTS = `bundle exec ruby -Ilib -Itest -Ispec -e 'Dir["{test,spec}/**/{test_*,spec_*,*_test,*_spec}.rb"].sort.each { |file| require "./#{file}" }'`;

export const bundler: Ecosystem = {
  name: "Bundler",
  language: "ruby",
  async detect(folder) {
    // With no tests, a Gemfile is mostly there for a tool, such as Jekyll or CocoaPods.
    const hasTests = folder.paths.some((path) => TEST_FILE.test(path));
    if (!folder.has("Gemfile") || !hasTests) return undefined;

    const gems = await gemsIn(folder);
    const suite = await suiteOf(folder, gems);
    // Setup does not compile, so no check can load an extension that was built from older code.
    const hasExtension = folder.has("ext") && gems.includes("rake-compiler");
    const test = hasExtension ? `bundle exec rake compile && ${suite}` : suite;
    // The machine's own gems may be all that it needs.
    return { setup: "{ bundle check || bundle install; }", checks: { test } };
  },
  manifests: ["Gemfile{,.lock}", "*.gemspec"],
  lockfile: { name: "Gemfile.lock", manifest: "{Gemfile,*.gemspec}", refresh: "bundle lock" },
  steeringFiles: [".rspec*", "{R,r}akefile{,.rb}", ".bundle/config", ".simplecov", ".rubocop*.yml"],
  registries: ["rubygems.org", "index.rubygems.org"],
  tools: [{ name: "ruby", files: [], programs: ["bundle", "rake", "rspec", "rails"] }],
};

/** Every word that may name a gem of the bundle. */
async function gemsIn(folder: Folder): Promise<string[]> {
  const manifests = folder.names.filter((name) => /^Gemfile(\.lock)?$|\.gemspec$/.test(name));
  const texts = await Promise.all(manifests.map((name) => folder.read(name)));
  const code = texts.join("\n").replace(/^\s*#.*/gm, "");
  return code.match(/[\w-]+/g) ?? [];
}

async function suiteOf(folder: Folder, gems: string[]): Promise<string> {
  const hasRspec = gems.some((gem) => /^rspec(-core|-rails)?$/.test(gem));
  if (hasRspec && folder.has("spec")) return "bundle exec rspec";
  if (folder.has("bin/rails")) return "bundle exec ruby bin/rails test";
  const hasTask = TEST_TASK.test((await folder.read("Rakefile")) ?? "");
  return hasTask && gems.includes("rake") ? "bundle exec rake test" : LOAD_TESTS;
}
