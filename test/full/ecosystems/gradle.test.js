import { it } from "vitest";
import { gradle } from "../../../src/ecosystems/gradle.ts";
import { expectFailure, expectPass, setUp } from "./commands.js";
import { SOURCES, storyWith, ZERO, zero } from "./java.js";
import { expectStory } from "./story.js";

const SETTINGS = {
  "settings.gradle": 'rootProject.name = "sums"\n',
  "gradle.properties": "org.gradle.caching=true\norg.gradle.configuration-cache=true\n",
};

const buildWith = (more = "") => `plugins { id "java" }
repositories { mavenCentral() }
dependencies {
  testImplementation "org.junit.jupiter:junit-jupiter:5.11.4"
  testRuntimeOnly "org.junit.platform:junit-platform-launcher"
  ${more}
}
test {
  useJUnitPlatform()
  testLogging.events "passed"
}
`;

// Every command starts Gradle anew, which takes long while other tests share the cores.
it("catches a regression and takes a new artifact", { timeout: 1_500_000 }, async () => {
  await expectStory(
    storyWith({
      files: SETTINGS,
      manifest: "build.gradle",
      before: buildWith(),
      after: buildWith('implementation "org.apache.commons:commons-lang3:3.17.0"'),
      check: "gradle --no-daemon --offline test --tests '*AddTest'",
    }),
  );
});

it("tests offline and anew, though the base did not compile and the wrapper fails", async () => {
  const files = { ...SETTINGS, ...SOURCES, [ZERO]: zero("?"), "build.gradle": buildWith() };
  const check = await setUp(gradle, { ...files, gradlew: "echo 'No download'; exit 1\n" });

  expectPass(await check(`sed -i s/?/0/ ${ZERO}`), /isZero\(\) PASSED/);
  expectPass(await check(), /isZero\(\) PASSED/);
  expectFailure(await check(`rm ${ZERO}`), /cannot find symbol/);
});
