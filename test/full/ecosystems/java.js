// The Java sources of the Maven and Gradle stories.
export const ZERO = "src/main/java/sums/Zero.java";

export const zero = (value) =>
  `package sums;\n\npublic class Zero {\n  public static int get() { return ${value}; }\n}\n`;

const testOf = (name, method, expected, actual) => ({
  [`src/test/java/sums/${name}.java`]: `package sums;

class ${name} {
  @org.junit.jupiter.api.Test
  void ${method}() { org.junit.jupiter.api.Assertions.assertEquals(${expected}, ${actual}); }
}
`,
});

export const SOURCES = { [ZERO]: zero(0), ...testOf("ZeroTest", "isZero", 0, "Zero.get()") };

/** The worker's code needs org.apache.commons:commons-lang3. */
export function storyWith({ manifest, before, after, check, files }) {
  const add = `package sums;

public class Add {
  public static String of(int a, int b) {
    return org.apache.commons.lang3.StringUtils.leftPad("" + (a + b), 2, '0');
  }
}
`;
  return {
    files: { ...files, ...SOURCES, [manifest]: before },
    tests: testOf("AddTest", "adds", '"03"', "Add.of(1, 2)"),
    check,
    code: { [manifest]: after, "src/main/java/sums/Add.java": add, [ZERO]: zero("1 - 1") },
    regression: { [ZERO]: zero(1) },
    broken: "isZero",
  };
}
