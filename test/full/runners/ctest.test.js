import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const BUILD = "cmake -B build && cmake --build build";
const project = (source) => ({
  "sum.c": source,
  "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
project(sum C)
enable_testing()
add_executable(sum sum.c)
add_test(NAME "sum adds" COMMAND sum)
add_test(NAME carries COMMAND sh -c "echo ok 1 - printed; exit 1")
add_test(NAME a_test_with_a_name_that_is_longer_than_its_column COMMAND sh -c "exit 77")
add_test(NAME off COMMAND sum)
add_test(NAME missing COMMAND nowhere)
add_test(NAME wavers COMMAND sh -c "test -e seen || ! touch seen")
set_tests_properties(off PROPERTIES DISABLED ON)
set_tests_properties(a_test_with_a_name_that_is_longer_than_its_column
  PROPERTIES SKIP_RETURN_CODE 77)`,
});

it.each([
  ["ctest --test-dir build --output-on-failure", "failed"],
  ["make -C build test", "failed"],
  ["ctest --test-dir build -j2 -V --repeat until-pass:3", "flaky"],
])("names the tests of %s", async (command, wavers) => {
  const { tests, output } = await check(`${BUILD} && ${command}`, project("int main() {}"));

  expect(tests, output).toEqual([
    " | a_test_with_a_name_that_is_longer_than_its_column | skipped",
    " | carries | failed",
    " | missing | failed",
    " | off | skipped",
    " | sum adds | passed",
    ` | wavers | ${wavers}`,
  ]);
});

it("fails a build that does not compile", async () => {
  const { tests } = await check(`${BUILD} && ctest --test-dir build`, project("int main( {}"));

  expect(tests).toEqual([" | * | failed"]);
});

it("gives an empty list for a project without tests", async () => {
  expect(await check("ctest --test-dir .")).toMatchObject({ code: 0, tests: [] });
});
