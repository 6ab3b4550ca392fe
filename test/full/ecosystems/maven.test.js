import { it } from "vitest";
import { maven } from "../../../src/ecosystems/maven.ts";
import { expectFailure, expectPass, setUp } from "./commands.js";
import { SOURCES, storyWith, ZERO, zero } from "./java.js";
import { expectStory } from "./story.js";

const artifact = (group, name, version) =>
  `<groupId>${group}</groupId><artifactId>${name}</artifactId><version>${version}</version>`;
const plugin = (name, version) =>
  `<plugin>${artifact("org.apache.maven.plugins", `maven-${name}-plugin`, version)}</plugin>`;

const pomWith = (more = "") => `<project>
  <modelVersion>4.0.0</modelVersion>
  ${artifact("example", "sums", 1)}
  <properties><maven.compiler.release>11</maven.compiler.release></properties>
  <dependencies>
    <dependency>${artifact("org.junit.jupiter", "junit-jupiter", "5.11.4")}<scope>test</scope></dependency>
    ${more}
  </dependencies>
  <build><plugins>${plugin("compiler", "3.13.0")}${plugin("surefire", "3.5.2")}</plugins></build>
</project>
`;

it("catches a regression and takes a new artifact", async () => {
  const lang = artifact("org.apache.commons", "commons-lang3", "3.17.0");
  await expectStory(
    storyWith({
      manifest: "pom.xml",
      before: pomWith(),
      after: pomWith(`<dependency>${lang}</dependency>`),
      check: "mvn -B -o test -Dtest=AddTest",
    }),
  );
});

it("takes a recent Maven when the project refuses the machine's", async () => {
  const enforcer = plugin("enforcer", "3.5.0").replace(
    "</plugin>",
    `<executions><execution><goals><goal>enforce</goal></goals></execution></executions>
    <configuration><rules>
      <requireMavenVersion><version>[3.9.16]</version></requireMavenVersion>
    </rules></configuration></plugin>`,
  );
  const pom = pomWith().replace("</plugins>", `${enforcer}</plugins>`);
  const check = await setUp(maven, { ...SOURCES, "pom.xml": pom });

  expectPass(await check(), /Tests run: 1, Failures: 0/);
});

it("tests offline, through the wrapper, though the base did not compile", async () => {
  const mvnw = 'echo "By the wrapper"; PATH=/usr/local/bin:/usr/bin:/bin exec mvn "$@"\n';
  const check = await setUp(maven, { ...SOURCES, [ZERO]: zero("?"), "pom.xml": pomWith(), mvnw });

  expectPass(await check(`sed -i s/?/0/ ${ZERO}`), /By the wrapper.*Tests run: 1, Failures: 0/s);
  expectFailure(await check("rm -r src/test"), /No tests/);
});
