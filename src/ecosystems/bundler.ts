import type { Ecosystem } from "./ecosystem.ts";

export const bundler: Ecosystem = {
  name: "Bundler",
  language: "ruby",
  detect: async () => undefined,
  manifests: ["Gemfile{,.lock}"],
  steeringFiles: [],
  registries: ["rubygems.org", "index.rubygems.org"],
  tools: [],
};
