// CMake and Make have no registry, so the worker adds a source file and a library of the system's.
import { describe, it } from "vitest";
import { cmake } from "../../../src/ecosystems/cmake.ts";
import { make } from "../../../src/ecosystems/make.ts";
import { expectFailure, expectPass, setUp } from "./commands.js";
import { expectStory } from "./story.js";

const zero = (value) => `int zero(void) { return ${value}; }\n`;
const ADD = "#include <math.h>\nint add(int a, int b) { return (int)cbrt(pow(a + b, 3) + 1); }\n";

describe("CMake", () => {
  const listsWith = (library) => `cmake_minimum_required(VERSION 3.16)
project(sums C)
option(SUMS_BUILD_TESTS "Build the tests" OFF)
${library}
if(SUMS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
`;
  const listing = (name) =>
    `add_executable(${name} ${name}.c)\ntarget_link_libraries(${name} sums)\nadd_test(NAME ${name} COMMAND ${name})\n`;
  const files = {
    "CMakeLists.txt": listsWith("add_library(sums src/zero.c)"),
    "src/zero.c": zero(0),
    "tests/CMakeLists.txt": listing("is_zero"),
    "tests/is_zero.c": "int zero(void);\nint main(void) { return zero(); }\n",
  };

  it("catches a regression and takes a new source file", async () => {
    await expectStory({
      files,
      tests: {
        "tests/CMakeLists.txt": listing("is_zero") + listing("adds"),
        "tests/adds.c": "int add(int, int);\nint main(void) { return add(1, 2) != 3; }\n",
      },
      check: "cmake --build ~/cmake-build -t adds && ctest --test-dir ~/cmake-build -R adds",
      code: {
        "CMakeLists.txt": listsWith(
          "add_library(sums src/zero.c src/add.c)\ntarget_link_libraries(sums m)",
        ),
        "src/add.c": ADD,
        "src/zero.c": zero("1 - 1"),
      },
      regression: { "src/zero.c": zero(1) },
      broken: "is_zero",
    });
  });

  it("leaves no program of setup's for a test to start", async () => {
    const check = await setUp(cmake, {
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)
project(tools C)
file(GLOB sources src/*.c)
foreach(source \${sources})
  get_filename_component(name \${source} NAME_WE)
  add_executable(\${name} \${source})
endforeach()
enable_testing()
add_test(NAME kept COMMAND ./kept)
add_test(NAME gone COMMAND ./gone)
`,
      "src/kept.c": "int main(void) { return 0; }\n",
      "src/gone.c": "int main(void) { return 0; }\n",
    });

    expectFailure(await check("rm src/gone.c"), /kept \.+ +Passed.*gone \(Not Run\)/s);
  });

  it("is set up though the base does not compile, and fails with no tests", async () => {
    const check = await setUp(cmake, { ...files, "src/zero.c": zero("?") });

    expectPass(await check("sed -i s/?/0/ src/zero.c"), /is_zero \.+ +Passed/);
    expectFailure(await check(": >tests/CMakeLists.txt"), /No tests were found/);
  });
});

describe("Make", () => {
  const testOf = (name, declaration, condition) => `#include <stdio.h>
${declaration};
int main(void) {
  int ok = ${condition};
  printf("TAP version 13\\n%s 1 - ${name}\\n1..1\\n", ok ? "ok" : "not ok");
  return !ok;
}
`;
  const files = {
    Makefile: `OBJECTS = zero.o $(patsubst %.c,%.o,$(wildcard add.c))
test: $(patsubst %.c,%.run,$(wildcard tests/*.c))
%.run: %.c $(OBJECTS)
\t$(CC) -o "$$TMPDIR/$(@F)" $^ -lm && "$$TMPDIR/$(@F)"
.SECONDARY:
`,
    "zero.h": "#define ZERO 0\n",
    "zero.c": `#include "zero.h"\n${zero("ZERO")}`,
    "tests/zero.c": testOf("is zero", "int zero(void)", "zero() == 0"),
  };

  it("catches a regression in a header that the Makefile overlooks", async () => {
    await expectStory({
      files,
      tests: { "tests/add.c": testOf("adds", "int add(int, int)", "add(1, 2) == 3") },
      check: "make tests/add.run",
      code: { "add.c": ADD, "zero.h": "#define ZERO (1 - 1)\n" },
      regression: { "zero.h": "#define ZERO 1\n" },
      broken: "is zero",
    });
  });

  it("does not link the object of a deleted source", async () => {
    const check = await setUp(make, files);

    expectFailure(await check("rm zero.c"), /No rule to make target/);
  });
});
