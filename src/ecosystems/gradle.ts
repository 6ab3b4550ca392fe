import type { Ecosystem } from "./ecosystem.ts";

export const gradle: Ecosystem = {
  name: "Gradle",
  language: "java",
  detect: async () => undefined,
  manifests: ["*.gradle{,.kts}"],
  steeringFiles: [],
  reports: ["build/test-results/*/TEST-*.xml"],
  registries: ["repo.maven.apache.org", "plugins.gradle.org", "plugins-artifacts.gradle.org"],
  tools: [],
};
