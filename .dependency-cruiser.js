// Imports point down this list. Folders on one line may not import each other.
const LAYERS = [
  ["action", "app", "cli"],
  ["github"],
  ["report", "loop"],
  ["roles", "verify"],
  ["ecosystems"],
  ["agents", "git"],
  ["sandbox"],
  ["contract"],
];

const inside = (folders) => `^src/(${folders.join("|")})/`;

const downwards = LAYERS.flatMap((layer, i) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-downwards`,
    from: { path: inside([folder]) },
    to: { path: "^src/", pathNot: inside([folder, ...LAYERS.slice(i + 1).flat()]) },
  })),
);

const rules = [
  ...downwards,
  {
    name: "every-folder-has-a-layer",
    from: { path: "^src/", pathNot: inside(LAYERS.flat()) },
    to: {},
  },
  {
    name: "no-cycles",
    from: {},
    to: { circular: true },
  },
  {
    name: "reports-and-prompts-are-pure",
    from: { path: inside(["report", "roles"]) },
    to: {
      path: "^src/|^(node:)?(fs|child_process|net|http)",
      pathNot: inside(["report", "roles", "contract"]),
    },
  },
  {
    name: "the-task-machine-is-pure",
    from: { path: "^src/loop/machine/" },
    to: {
      dependencyTypesNot: ["type-only"],
      pathNot: "^src/(contract/|loop/(machine/|candidate.ts)|verify/frozen.ts)",
    },
  },
  {
    name: "probot-stays-in-the-app",
    from: { pathNot: inside(["app"]) },
    to: { path: "^node_modules/probot/" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node"] },
  },
};
