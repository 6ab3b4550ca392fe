import { describe } from "./descriptor.ts";

export const npm = describe({
  name: "npm",
  program: "npm",
  test: "npm test",
  install: "npm ci",
  unlockedInstall: "npm install --no-package-lock",
  looseInstall: "npm install --no-save --legacy-peer-deps",
  lockfile: {
    name: "package-lock.json",
    otherNames: ["npm-shrinkwrap.json"],
    refresh: "npm install --package-lock-only --ignore-scripts --no-audit",
  },
  tool: { name: "npm", files: ["package-lock.json"], programs: ["npx"] },
});
