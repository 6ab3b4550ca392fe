// Usage: node scripts/bundle.js FOLDER
import { readdirSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2];
const shared = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const sources = readdirSync("src", { recursive: true }).sort();

function entries(suffix, nameOf) {
  const files = sources.filter((file) => file.endsWith(suffix));
  return files.map((file) => ({ in: join("src", file), out: nameOf(file) }));
}

// Node parses a whole file before it runs a line, so what is seldom needed is kept apart.
const apart = [
  { in: "src/action/job.ts", out: "action-job" },
  { in: "src/action/prove.ts", out: "action-prove" },
  { in: "src/sandbox/fetch-dispatcher.ts", out: "fetch-dispatcher" },
  { in: "src/verify/mutants/grammars.ts", out: "grammars" },
  ...["aws", "azure", "google"].map((name) => ({
    in: `src/agents/vendors/${name}.ts`,
    out: `vendor-${name}`,
  })),
];
const keepApart = {
  name: "keep-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /\.ts$/ }, ({ kind, path, resolveDir }) => {
      const entry = apart.find((file) => resolve(file.in) === resolve(resolveDir, path));
      if (entry && kind === "dynamic-import") return { path: `./${entry.out}.js`, external: true };
    }),
};

rmSync(outdir, { recursive: true, force: true });

await build({
  ...shared,
  entryPoints: [...entries("/main.ts", (file) => file.split("/")[0]), ...apart],
  plugins: [keepApart],
  outdir,
  format: "esm",
  // The package ships only this folder, so the App's manifest goes inside its bundle.
  loader: { ".yml": "text" },
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);',
  },
});

// Helpers are small programs that run beside untrusted code rather than in the controller.
await build({
  ...shared,
  entryPoints: entries(".helper.ts", (file) => basename(file, ".helper.ts")),
  outdir: join(outdir, "helpers"),
  outExtension: { ".js": ".cjs" },
  format: "cjs",
});
