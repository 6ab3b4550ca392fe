import { posix } from "node:path";
import type { Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { mayFail, outsideCheckout, word } from "./shell-steps.ts";

const SCRIPT = /(^|\/)CMakeLists\.txt$|\.cmake$/;
const ADDS_TESTS = "(add_test|ADD_TEST|_discover_tests|gtest_add_tests|enable_testing) *\\(";
const MOST_LISTS = 50;
const FETCHES = "FetchContent|CPMAddPackage";

/** The name in `option(NAME`, `cmake_dependent_option(NAME` and `if(NAME`. */
const SWITCH = /(?:option|\bif)\s*\(\s*([\w-]+)/gi;
const FILLER = /^(build|enable|with|unit|(unit)?test(s|ing)?)$/;
/** With one of these words, a switch turns tests off, or asks for more than a compiler. */
const UNWANTED =
  /^(no|disable|skip|without|install|fuzz\w*|perf\w*|bench\w*|cuda|gpu|integration|system)$/;

export const cmake: Ecosystem = {
  name: "CMake",
  language: "c",
  async detect(folder) {
    if (!folder.has("CMakeLists.txt")) return undefined;
    // With no tests, it may only build an extension for another language, or have a Makefile's.
    if (!(await scriptsMention(folder, ADDS_TESTS))) return undefined;

    const output = outsideCheckout("cmake-build", folder);
    // Each check configures again, since globs and copies of files are made at that time.
    const configure = ["cmake -S . -B", output, ...(await optionsFor(folder))].join(" ");
    const build = `cmake --build ${output} -j "$(getconf _NPROCESSORS_ONLN)" -- -k`;
    const test = `ctest --test-dir ${output} --output-on-failure --no-tests=error`;
    return {
      setup: `${configure} && ${mayFail(build, removePrograms(output))}`,
      checks: { test: `${configure} && ${build} && ${test}` },
    };
  },
  manifests: ["CMakeLists.txt", "*.cmake"],
  testPaths: [
    ...["{Tests,unittest,unittests}/**", "{test,tests}.{c,cc,cpp,cxx}"],
    "{test_*,*_tests,*_unittest}.{c,cc,cpp,cxx}",
  ],
  testsIn,
  steeringFiles: ["CTest{Config,Custom}.cmake*", "CMake{,User}Presets.json"],
  // A test keeps its name whatever its command is, and whatever its program is built from.
  steeringText: [
    /\b(?:add_test|set_tests_properties|\w+_discover_tests|gtest_add_tests)\s*\([^)]*\)/gi,
    /\bset_property\s*\(\s*TEST\b[^)]*\)|\b(?:function|macro)\s*\(\s*add_test\b/gi,
    /CROSSCOMPILING_EMULATOR|TEST_LAUNCHER|TEST_INCLUDE_FILES?/g,
    /(?<![\w/.-])(?:[\w/.-]{0,200}[/_-])?tests?(?:[/_-][\w/.-]{0,200})?\.(?:c|cc|cpp|cxx)\b/gi,
  ],
  registries: [],
  tools: [
    { name: "cmake", files: [], programs: ["ctest"] },
    {
      name: "cc",
      ask: "cc -dumpfullversion -dumpversion",
      files: [],
      programs: ["cmake", "ctest"],
    },
  ],
};

/** The sources of the programs that `add_test` runs. A name alone would not do: `latest.c`. */
async function testsIn(root: Folder): Promise<string[]> {
  const lists = root.paths.filter((path) => posix.basename(path) === "CMakeLists.txt");
  const tests: string[] = [];
  for (const path of lists.sort((a, b) => a.length - b.length).slice(0, MOST_LISTS)) {
    const script = ((await root.read(path)) ?? "").replace(/#.*/g, "");
    const run = argumentsOf("add_test", script).flat();
    const sources = argumentsOf("add_executable", script)
      .filter(([program = ""]) => /test/i.test(program) && run.includes(program))
      .flatMap(([, ...files]) => files.filter((file) => /test[^/]*$/i.test(file)));
    tests.push(...sources.map((file) => posix.join(posix.dirname(path), file)));
  }
  return tests.filter((path) => root.has(path));
}

/** Those of each call of this command. */
function argumentsOf(command: string, script: string): string[][] {
  const calls = script.matchAll(new RegExp(`\\b${command}\\s*\\(([^)]*)`, "gi"));
  return [...calls].map(([, list = ""]) => list.match(/[^\s"]+/g) ?? []);
}

/** CMake never deletes the program of a target that has gone, and a test could still start it. */
function removePrograms(output: string): string {
  const others = ["CMakeFiles", "_deps", "*-prefix"].map((name) => `! -path '*/${name}/*'`);
  return `find ${output} -type f -perm -u+x ${others.join(" ")} -delete`;
}

async function scriptsMention(folder: Folder, pattern: string): Promise<boolean> {
  const scripts = folder.paths.filter((path) => SCRIPT.test(path));
  // A large project has more scripts than a command line can hold. The nearest come first.
  const nearest = scripts.sort((a, b) => a.length - b.length).slice(0, 500);
  return folder.mentions(pattern, nearest);
}

async function optionsFor(folder: Folder): Promise<string[]> {
  const script = await topScript(folder);
  const switches = new Set(["BUILD_TESTING", ...testSwitchesIn(script)]);
  const options = [...switches].map((name) => `${name}=ON`);
  // Otherwise each configure asks the server whether a fetched branch has moved.
  if (await scriptsMention(folder, FETCHES)) options.push("FETCHCONTENT_UPDATES_DISCONNECTED=ON");
  // CMake 4 refuses a project that asks for less.
  if (/cmake_minimum_required\s*\(\s*VERSION\s+(2\.|3\.[0-4]\b)/i.test(script)) {
    options.push("CMAKE_POLICY_VERSION_MINIMUM=3.5");
  }
  return options.map((option) => word(`-D${option}`));
}

/** CMakeLists.txt and any file of options, with no comments. */
async function topScript(folder: Folder): Promise<string> {
  const others = folder.paths.filter((path) => /^(cmake\/)?\w*options\.cmake$/i.test(path));
  const texts = await Promise.all(["CMakeLists.txt", ...others].map((path) => folder.read(path)));
  return texts.join("\n").replace(/#.*/g, "");
}

/** Those with the fewest words of their own: FMT_TEST, and not FMT_MODULE_TEST. */
function testSwitchesIn(script: string): string[] {
  const [, project = ""] = /\bproject\s*\(\s*"?([\w-]+)/i.exec(script) ?? [];
  const isOwn = (one: string): boolean => !FILLER.test(one) && !project.toLowerCase().includes(one);
  const found = script.replace(/\$\{PROJECT_NAME\}/g, project).matchAll(SWITCH);
  const switches = [...found]
    .map(([, name = ""]) => ({ name, words: wordsOf(name) }))
    .filter(({ words }) => /^(unit)?test(s|ing)?$/.test(words.at(-1) ?? ""))
    .filter(({ words }) => !words.some((one) => UNWANTED.test(one)))
    .map(({ name, words }) => ({ name, own: words.filter(isOwn).length }));
  const fewest = Math.min(...switches.map(({ own }) => own));
  return switches.filter(({ own }) => own === fewest).map(({ name }) => name);
}

function wordsOf(name: string): string[] {
  return name.split(/[_-]|(?<=[a-z])(?=[A-Z])/).map((one) => one.toLowerCase());
}
