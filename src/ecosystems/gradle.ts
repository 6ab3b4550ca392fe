import { shellQuote } from "../contract/shell.ts";
import type { Ecosystem } from "./ecosystem.ts";
import { checksOf, hasJvmSource, preferWrapper } from "./jvm.ts";
import { mayFail } from "./shell-steps.ts";

const BUILD_FILES = ["build", "settings"].flatMap((name) => [
  `${name}.gradle`,
  `${name}.gradle.kts`,
]);

/** Gradle downloads a jar only when a task uses it, and no task of its own downloads them all. */
const FETCH_TASK = [
  'allprojects { p -> p.tasks.register("fetchAll") { doLast {',
  "p.configurations.findAll { it.canBeResolved }.each {",
  "try { it.incoming.artifactView { lenient = true }.files.files } catch (e) { println e }",
  "} } } }",
].join(" ");

const FETCH = [
  `echo ${shellQuote(FETCH_TASK)} >~/fetch.gradle`,
  "gradle --no-daemon -Dorg.gradle.configuration-cache=false -I ~/fetch.gradle fetchAll",
];

export const gradle: Ecosystem = {
  name: "Gradle",
  language: "java",
  async detect(folder) {
    if (!folder.has(...BUILD_FILES) || !hasJvmSource(folder)) return undefined;
    const flags = ["--no-daemon", "--no-build-cache", "--continue"];
    // Kotlin's compiler has a daemon of its own.
    if (folder.paths.some((path) => path.endsWith(".kt"))) {
      flags.push("-Pkotlin.compiler.execution.strategy=in-process");
    }
    const program = `gradle ${flags.join(" ")}`;
    const build = mayFail(`${program} testClasses`);
    return {
      setup: [...preferWrapper(folder, "gradle", "gradlew"), ...FETCH, build].join(" && "),
      // Without cleanTest, Gradle may find the tests up to date and run none.
      checks: checksOf(folder, `${program} --offline cleanTest test`),
    };
  },
  manifests: [
    ...["*.gradle{,.kts}", "gradle.{properties,lockfile}", "*.versions.toml"],
    "gradle-wrapper.properties",
  ],
  testPaths: ["src/{*Test,testFixtures}/{java,kotlin,groovy,scala,resources}/**"],
  steeringFiles: ["gradlew", "gradle/wrapper"],
  steeringText: [/^.*\b(?:srcDirs?|setSrcDirs|testClassesDirs)\b.*/gm],
  reports: ["build/test-results/*/TEST-*.xml"],
  registries: [
    ...["repo.maven.apache.org", "plugins.gradle.org", "plugins-artifacts.gradle.org"],
    "services.gradle.org",
  ],
  tools: [],
};
