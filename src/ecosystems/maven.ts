import type { Ecosystem } from "./ecosystem.ts";

export const maven: Ecosystem = {
  name: "Maven",
  language: "java",
  detect: async () => undefined,
  manifests: ["pom.xml"],
  steeringFiles: [],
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
