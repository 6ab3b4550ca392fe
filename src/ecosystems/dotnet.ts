import type { Ecosystem } from "./ecosystem.ts";

export const dotnet: Ecosystem = {
  name: ".NET",
  language: "dotnet",
  detect: async () => undefined,
  manifests: [],
  steeringFiles: [],
  registries: ["api.nuget.org"],
  tools: [],
};
