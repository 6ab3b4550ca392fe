// What is inferred for compiled languages, Ruby and PHP. test/full/ecosystems runs the commands.
import { describe, expect, it } from "vitest";
import { gathered, inAnyFolder } from "../../../src/ecosystems/all.ts";
import { bundler } from "../../../src/ecosystems/bundler.ts";
import { cargo } from "../../../src/ecosystems/cargo.ts";
import { cmake } from "../../../src/ecosystems/cmake.ts";
import { composer } from "../../../src/ecosystems/composer.ts";
import { dotnet } from "../../../src/ecosystems/dotnet.ts";
import { go } from "../../../src/ecosystems/go.ts";
import { gradle } from "../../../src/ecosystems/gradle.ts";
import { make } from "../../../src/ecosystems/make.ts";
import { maven } from "../../../src/ecosystems/maven.ts";
import { isSteeringFile } from "../../../src/verify/scope/steering.ts";
import { folderOf } from "../../support/folder.js";

const detect = (ecosystem, files, path = ".") => ecosystem.detect(folderOf(files).open(path));
const suiteOf = async (...args) => (await detect(...args))?.checks.test;

const JAVA = { "src/main/java/A.java": "", "src/test/java/ATest.java": "" };
const XUNIT = '<PackageReference Include="xunit" />';
const SOLUTION = 'Project("{1}") = "A", "A\\A.csproj", "{2}"';
const needing = (name, more) => JSON.stringify({ "require-dev": { [name]: "*" }, ...more });

describe("a file that is there for another reason", () => {
  it.each([
    ["a pom.xml that packs scripts", maven, { "pom.xml": "", "test/a.js": "" }],
    ["a build.gradle that packs scripts", gradle, { "build.gradle": "", "test/a.js": "" }],
    ["a CMakeLists.txt with no test", cmake, { "CMakeLists.txt": "add_library(a a.c)" }],
    ["a Makefile with no test", make, { Makefile: "test := 1\ncheck ::= 2\n.PHONY: tests\n" }],
    ["a Gemfile for a site", bundler, { Gemfile: 'gem "jekyll"', "test/a.js": "" }],
    ["a composer.json with no runner", composer, { "composer.json": "{}", "tests/a.js": "" }],
    ["a composer.json that is not JSON", composer, { "composer.json": "{", "phpunit.xml": "" }],
    ["a solution of C++", dotnet, { "a.sln": 'Project("{1}") = "a", "a.vcxproj", "{2}"' }],
    ["a fixture for .NET", dotnet, { "test/fixtures/A.csproj": XUNIT }],
    ["a .NET library with no solution", dotnet, { "A.csproj": "" }],
  ])("is no project: %s", async (_, ecosystem, files) => {
    expect(await detect(ecosystem, files)).toBeUndefined();
  });
});

describe("a project with no tests", () => {
  it.each([
    ["Maven", maven, { "pom.xml": "<modules>", "a/src/main/java/A.java": "" }],
    ["Gradle", gradle, { "build.gradle.kts": "", "src/main/java/A.java": "" }],
    [".NET", dotnet, { "A.sln": SOLUTION, "A/A.csproj": "" }],
  ])("is built, and has no suite: %s", async (_, ecosystem, files) => {
    expect(Object.keys((await detect(ecosystem, files)).checks)).toEqual(["build"]);
  });
});

describe("Go and Cargo", () => {
  it("keep their commands", async () => {
    expect(await detect(go, { "go.mod": "" })).toEqual({
      setup: "go mod download && { go vet ./...; go test -exec true ./...; true; }",
      checks: { test: "go test ./...", vet: "go vet ./..." },
    });
    expect(await detect(cargo, { "Cargo.toml": "" })).toEqual({
      setup: "cargo fetch && { cargo test --workspace --no-run; true; }",
      checks: { test: "cargo test --workspace" },
    });
  });

  it.each([
    ["use ./a", "./a/..."],
    ["use (\n\t.\n\t./a // the first\n\t// ./b c\n)", "./... ./a/..."],
    ['use a\r\nuse "./b c"\r\n', "./a/... './b c/...'"],
    ["use (\n\t./a\n\t../outside\n\t./gone\n)", "./a/..."],
    ["go 1.22", "./..."],
  ])("tests each module of the workspace %j", async (workspace, packages) => {
    const files = { "go.work": workspace, "go.mod": "", "a/go.mod": "", "b c/go.mod": "" };
    expect(await suiteOf(go, files)).toBe(`go test ${packages}`);
  });
});

describe("Maven and Gradle", () => {
  it.each([
    ["", "mvn -B -o -DfailIfNoTests clean test"],
    ["<modules><module>a</module></modules>", "mvn -B -o --fail-at-end clean test"],
  ])("runs the tests of the POM %j", async (pom, command) => {
    expect(await suiteOf(maven, { "pom.xml": pom, ...JAVA })).toBe(command);
  });

  it("runs Gradle's tests anew, and with no daemon", async () => {
    expect(await suiteOf(gradle, { "settings.gradle": "", ...JAVA })).toBe(
      "gradle --no-daemon --no-build-cache --continue --offline cleanTest test",
    );
    expect(await suiteOf(gradle, { "build.gradle.kts": "", "src/test/kotlin/A.kt": "" })).toContain(
      "kotlin.compiler.execution.strategy=in-process",
    );
  });
});

describe("CMake", () => {
  const optionsOf = async (script, more) => {
    const files = { "CMakeLists.txt": script, "tests/CMakeLists.txt": "add_test(a a)", ...more };
    return (await suiteOf(cmake, files)).match(/(?<=-D)\S+/g).slice(1);
  };

  it.each([
    ['project(sums)\noption(SUMS_BUILD_TESTS "" OFF)', ["SUMS_BUILD_TESTS=ON"]],
    ['project(my_json)\nOPTION(JSON_BuildTests "")', ["JSON_BuildTests=ON"]],
    ['project(a)\noption(FMT_MODULE_TEST "")\noption(FMT_TEST "")', ["FMT_TEST=ON"]],
    [`project(Sums)\noption(\${PROJECT_NAME}_UNITTESTS "")`, ["Sums_UNITTESTS=ON"]],
    ["if (WITH_TESTS)\nendif()", ["WITH_TESTS=ON"]],
    ['if(BUILD_TESTING)\noption(BUILD_SLOW_TESTS "")', []],
    ['option(DISABLE_TESTS "")\noption(BUILD_FUZZ_TESTS "")\n# option(TESTS "")', []],
    ['option(USE_LATEST "")\noption(TEST_COVERAGE "")', []],
    ["include(FetchContent)", ["FETCHCONTENT_UPDATES_DISCONNECTED=ON"]],
    ["cmake_minimum_required(VERSION 3.0)", ["CMAKE_POLICY_VERSION_MINIMUM=3.5"]],
    ["cmake_minimum_required(VERSION 3.16)", []],
  ])("configures %j with %j", async (script, options) => {
    expect(await optionsOf(script)).toEqual(options);
  });

  it("reads a file of options", async () => {
    const more = { "cmake/Options.cmake": 'option(ENABLE_TESTING "")' };
    expect(await optionsOf("", more)).toEqual(["ENABLE_TESTING=ON"]);
  });

  it("builds each project in a folder of its own, outside the checkout", async () => {
    const files = { "it's/c/CMakeLists.txt": "add_test(a a)" };
    expect(await suiteOf(cmake, files, "it's/c")).toContain(
      String.raw`ctest --test-dir ~/'cmake-build-it'\''s%2Fc' `,
    );
  });
});

describe("Make", () => {
  it.each([
    [{ Makefile: "test: a.o\n" }, "make -k test"],
    [{ Makefile: "all: a\ncheck test: all\n" }, "make -k all test"],
    [{ Makefile: "test:\n", GNUmakefile: "check::\n" }, "make -k check"],
  ])("runs the suite of %j", async (files, command) => {
    expect((await suiteOf(make, files)).split(" && ").at(-1)).toBe(command);
  });
});

describe("Bundler", () => {
  const rake = { Gemfile: 'gem "rake"', Rakefile: "Rake::TestTask.new", "test/spec_a.rb": "" };

  it.each([
    [{ "a.gemspec": 'add_development_dependency "rspec"', "spec/a_spec.rb": "" }, "exec rspec"],
    [rake, "bundle exec rake test"],
    [{ ...rake, Gemfile: '# gem "rake"' }, "bundle exec ruby -Ilib"],
    [{ "spec/a_spec.rb": 'require "minitest"' }, "bundle exec ruby -Ilib"],
    [{ "bin/rails": "", "test/models/a_test.rb": "" }, "bin/rails test"],
    [{ ...rake, "Gemfile.lock": "rake-compiler", "ext/a.c": "" }, "rake compile && bundle exec"],
  ])("runs the suite of %j", async (files, command) => {
    expect(await suiteOf(bundler, { Gemfile: "", ...files })).toContain(command);
  });
});

describe("Composer", () => {
  it.each([
    [needing("phpunit/phpunit"), "phpunit.xml.dist", "vendor/bin/phpunit"],
    [needing("phpunit/phpunit", { config: [] }), "tests/ATest.php", "vendor/bin/phpunit tests"],
    [needing("pestphp/pest", { config: { "bin-dir": "a b" } }), "phpunit.xml", "'a b/pest'"],
    ["{}", "phpunit.xml", 'PATH="$PWD"/vendor/bin:"$PATH" phpunit'],
    [
      needing("phpunit/phpunit", { autoload: { classmap: ["src"] } }),
      "phpunit.xml",
      "composer dump-autoload --no-scripts && vendor/bin/phpunit",
    ],
  ])("runs the suite of %s with %s", async (manifest, file, command) => {
    expect(await suiteOf(composer, { "composer.json": manifest, [file]: "" })).toBe(command);
  });
});

describe(".NET", () => {
  const tests = { "A.Tests/A.Tests.csproj": XUNIT };
  const newRunner = { "global.json": '{ "test": { "runner": "Microsoft.Testing.Platform" } }' };

  it.each([
    [{ "A.Samples.sln": SOLUTION, "A.sln": SOLUTION }, ".", "dotnet test A.sln --no-restore"],
    [{ "My A.slnx": '<Project Path="A/A.csproj" />' }, ".", "dotnet test 'My A.slnx' "],
    [{}, "A.Tests", "dotnet test A.Tests.csproj "],
    [{ "A.sln": SOLUTION, ...newRunner }, ".", "dotnet test --solution A.sln "],
    [newRunner, "A.Tests", "dotnet test --project A.Tests.csproj "],
  ])("runs the suite of %j in %s", async (files, path, command) => {
    expect(await suiteOf(dotnet, { ...tests, ...files }, path)).toContain(command);
  });

  it("has a check for each test project, where no solution lists them", async () => {
    const files = { ...tests, "A/A.csproj": "", "tests/B/B.fsproj": XUNIT };
    expect((await detect(dotnet, files)).checks).toEqual({
      test: expect.stringContaining("dotnet test A.Tests/A.Tests.csproj "),
      "test-2": expect.stringContaining("dotnet test tests/B/B.fsproj "),
    });
  });
});

describe("who may change what", () => {
  const isTest = inAnyFolder(gathered(({ testPaths }) => testPaths));

  it.each([
    ...["src/parse/tests.rs", "app/src/integrationTest/java/A.java", "test.c", "src/test_a.cpp"],
    ...["src/Bundle/Tests/ATest.php", "A.Tests/data.json", "src/UnitTests/A.cs"],
  ])("%s is a test", (path) => {
    expect(isTest(path)).toBe(true);
  });

  it.each(["src/ops/test.rs", "src/ABTest/index.js", "src/latest.c", "src/runTests/index.js"])(
    "%s is source",
    (path) => {
      expect(isTest(path)).toBe(false);
    },
  );

  it.each([".mvn/maven.config", "mvnw", "gradlew", ".rspec", "Rakefile", "phpunit.xml.dist"])(
    "%s steers the checks",
    (path) => {
      expect(isSteeringFile(path)).toBe(true);
    },
  );

  it.each(["pom.xml", "build.gradle", "A.csproj", "CMakeLists.txt", "composer.json", "Gemfile"])(
    "%s can take a new package or source file",
    (path) => {
      expect(isSteeringFile(path)).toBe(false);
    },
  );
});
