import type { Ecosystem } from "./ecosystem.ts";

export const cmake: Ecosystem = {
  name: "CMake",
  language: "c",
  detect: async () => undefined,
  manifests: [],
  steeringFiles: [],
  registries: [],
  tools: [],
};
