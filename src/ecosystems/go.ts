import { posix } from "node:path";
import type { Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { mayFail, word } from "./shell-steps.ts";

export const go: Ecosystem = {
  name: "Go",
  language: "go",
  async detect(folder) {
    const modules = await modulesIn(folder);
    if (modules.length === 0) return undefined;
    // `./...` stops at the edge of a module, even in a workspace.
    const all = modules.map((module) => word(`./${posix.join(module, "...")}`)).join(" ");
    return {
      // It builds once, so that each check starts with a warm cache.
      setup: `go mod download && ${mayFail(`go vet ${all}`, `go test -exec true ${all}`)}`,
      checks: { test: `go test ${all}`, vet: `go vet ${all}` },
    };
  },
  manifests: ["go.{mod,sum,work,work.sum}"],
  lockfile: { name: "go.sum", manifest: "go.mod", refresh: "go mod tidy", startsAbsent: true },
  steeringFiles: ["go.work", ".golangci.*", "testdata", "vendor/modules.txt", "vendor/*.*/*"],
  registries: ["proxy.golang.org", "sum.golang.org"],
  tools: [{ name: "go", ask: "go version", files: ["go.mod", "go.work"], programs: [] }],
};

/** The folders of the modules that go.work uses, or else the folder's own module. */
async function modulesIn(folder: Folder): Promise<string[]> {
  const used = usedBy((await folder.read("go.work")) ?? "");
  const modules = used.length > 0 ? used : ["."];
  return modules.filter((module) => folder.has(posix.join(module, "go.mod")));
}

function usedBy(workspace: string): string[] {
  const uses = workspace.replace(/\/\/.*/g, "").matchAll(/^\s*use\b\s*(\([^)]*\)|.*)/gm);
  return [...uses]
    .flatMap(([, list = ""]) => list.match(/"[^"]*"|`[^`]*`|[^\s()]+/g) ?? [])
    .map((path) => path.replace(/^["`]|["`]$/g, ""));
}
