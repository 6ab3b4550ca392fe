import type { Ecosystem } from "./ecosystem.ts";

export const composer: Ecosystem = {
  name: "Composer",
  language: "php",
  detect: async () => undefined,
  manifests: ["composer.{json,lock}"],
  steeringFiles: [],
  registries: ["repo.packagist.org"],
  tools: [],
};
