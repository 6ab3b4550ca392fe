import type { Ecosystem } from "./ecosystem.ts";

export const make: Ecosystem = {
  name: "Make",
  language: "c",
  detect: async () => undefined,
  manifests: [],
  steeringFiles: ["{GNUm,M,m}akefile"],
  registries: [],
  tools: [],
};
