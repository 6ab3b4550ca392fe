import type { Ecosystem } from "./ecosystem.ts";

export const go: Ecosystem = {
  name: "Go",
  language: "go",
  async detect(folder) {
    if (!folder.has("go.mod")) return undefined;
    return {
      // It builds once, so that each check starts with a warm cache.
      setup: "go mod download && { go vet ./...; go test -exec true ./...; true; }",
      checks: { test: "go test ./...", vet: "go vet ./..." },
    };
  },
  manifests: ["go.{mod,sum,work}"],
  lockfile: { name: "go.sum", manifest: "go.mod", refresh: "go mod tidy", startsAbsent: true },
  steeringFiles: ["go.work", ".golangci.*", "testdata", "vendor/modules.txt", "vendor/*.*/*"],
  registries: ["proxy.golang.org", "sum.golang.org"],
  tools: [{ name: "go", ask: "go version", files: ["go.mod"], programs: [] }],
};
