import type { Ecosystem } from "./ecosystem.ts";
import { checksOf, hasJvmSource, preferWrapper } from "./jvm.ts";

/**
 * Surefire downloads the provider for a test framework only once it has found a test class. So this
 * has it find classes, among the frameworks' own if none of the project's compiles, and no method.
 */
const RUN_NO_TEST = [
  "mvn -B -q --fail-never test '-Dtest=*Test*#none'",
  "-DdependenciesToScan=junit:junit,org.junit.jupiter:junit-jupiter-api,org.testng:testng",
  "-DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false",
  "-Dmaven.compiler.failOnError=false -Dmaven.test.failure.ignore",
].join(" ");

const RECENT = "3.9.16";

/** A project with no wrapper may still refuse the machine's Maven. Maven Central has every release. */
const UPGRADE_IF_REFUSED = [
  "if mvn -B -q clean validate 2>&1 | grep -E 'RequireMavenVersion|requires Maven version'; then",
  "(cd && mvn -B -q dependency:unpack -DoutputDirectory=.",
  `-Dartifact=org.apache.maven:apache-maven:${RECENT}:tar.gz:bin) &&`,
  `mkdir -p ~/.local/bin && ln -sf ~/apache-maven-${RECENT}/bin/mvn ~/.local/bin && hash -r; fi`,
].join(" ");

export const maven: Ecosystem = {
  name: "Maven",
  language: "java",
  async detect(folder) {
    const pom = await folder.read("pom.xml");
    if (pom === undefined || !hasJvmSource(folder)) return undefined;
    // Among several modules, one with no tests is usual.
    const strictness = /<(modules|subprojects)>/.test(pom) ? "--fail-at-end" : "-DfailIfNoTests";
    // Maven leaves the class or resource of a deleted file in target/, so the check cleans first.
    const test = `mvn -B -o ${strictness} clean test`;
    const wrapper = preferWrapper(folder, "mvn", "mvnw");
    const steps = [...wrapper, UPGRADE_IF_REFUSED, "mvn -B -q clean", RUN_NO_TEST];
    return { setup: steps.join(" && "), checks: checksOf(folder, test) };
  },
  manifests: ["pom.xml", ".mvn/{extensions.xml,maven.config,wrapper/maven-wrapper.properties}"],
  steeringFiles: [".mvn", "mvnw", "junit-platform.properties"],
  steeringText: [/<test(?:Source|Classes|Output)Directory>[^<]*/g],
  reports: ["target/{surefire,failsafe}-reports/TEST-*.xml"],
  registries: ["repo.maven.apache.org", "repo1.maven.org"],
  tools: [
    {
      name: "java",
      // Java 8 has no --version. This goes to stderr, maybe after a line on JAVA_TOOL_OPTIONS.
      ask: "java -version 2>&1 | grep ' version \"'",
      files: ["pom.xml", "build.gradle", "build.gradle.kts"],
      programs: ["mvn", "mvnw", "gradle", "gradlew"],
    },
  ],
};
