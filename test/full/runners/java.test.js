import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CACHE } from "../../support/build.js";
import { check, checkAgain } from "../../unit/results/check.js";

const SHARED = join(CACHE, "runners");
const FILE = "src/test/java/my/SumTest.java";

const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>my</groupId><artifactId>sum</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>
  <dependencies><dependency>
    <groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version>
  </dependency></dependencies>
  <build><plugins><plugin>
    <artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version>
  </plugin></plugins></build>
</project>`;

const GRADLE = `plugins { id "java" }
repositories { mavenCentral() }
dependencies { testImplementation "junit:junit:4.13.2" }`;

const testClass = (body) => ({
  [FILE]: `package my;\nimport org.junit.*;\npublic class SumTest {\n${body}\n}`,
});
const line = (name, status) => `${FILE} | my.SumTest > ${name} | ${status}`;

const MAVEN = `mvn -B -Dmaven.repo.local="${SHARED}/maven" test`;
const TOOLS = [
  [MAVEN, { "pom.xml": POM }],
  [
    `gradle --no-daemon -g "${SHARED}/gradle" test`,
    {
      "build.gradle": GRADLE,
      "settings.gradle": `rootProject.name = "sum"`,
      "gradle.properties": "org.gradle.caching=true",
    },
  ],
];

describe.each(TOOLS)("%s", (command, build) => {
  const run = (body) => check(command, { ...build, ...testClass(body) });

  it("names a pass, a failure and a skip", async () => {
    const { tests, output } = await run(`
      @Test public void adds() {}
      @Test public void carries() { Assert.fail(); }
      @Ignore @Test public void later() {}`);

    expect(tests, output).toEqual([
      line("adds", "passed"),
      line("carries", "failed"),
      line("later", "skipped"),
    ]);
  });

  it("fails a class that does not compile", async () => {
    const { tests, output } = await run("@Test public void adds() { Sum.add(); }");

    expect(tests, output).toEqual([`${FILE} | * | failed`]);
  });

  it("sees no pass in an early exit", async () => {
    const { tests = [] } = await run("@Test public void adds() { System.exit(0); }");

    expect(tests).not.toContain(line("adds", "passed"));
  });

  it("runs the tests again where setup has run them", async () => {
    const first = await run("@Test public void adds() {}");
    const { tests, output } = await checkAgain(first, command);

    expect(tests, output).toEqual([line("adds", "passed")]);
    expect((await checkAgain(first, "true")).tests).toBeUndefined();
  });
});

it("takes Surefire's reruns for one test", async () => {
  const { tests, output } = await check(`${MAVEN} -Dsurefire.rerunFailingTestsCount=2`, {
    "pom.xml": POM,
    ...testClass(`static int runs;
      @Test public void wavers() { Assert.assertEquals(2, ++runs); }
      @Test public void fails() { Assert.fail(); }`),
  });

  expect(tests, output).toEqual([line("fails", "failed"), line("wavers", "flaky")]);
});
