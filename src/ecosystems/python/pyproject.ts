// A `pyproject.toml`, and which of its extras and groups the tests need.
import * as z from "zod";
import type { Folder } from "../folder.ts";

export const TEST_NAMES = ["test", "tests", "testing"];

/** A table that reads as empty where it is missing or has another type. */
export function table<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const object = z.object(shape);
  return object.catch(() => object.parse({}));
}

const Strings = z.array(z.string()).catch([]);
const Text = z.string().optional().catch(undefined);
const Table = z.record(z.string(), z.unknown()).catch({});
const Lists = z.record(z.string(), Strings).catch({});
const Included = z.object({ "include-group": z.string() });

export const HatchEnvironments = z
  .record(
    z.string(),
    table({ dependencies: Strings, "extra-dependencies": Strings, features: Strings }),
  )
  .catch({});

const Pyproject = table({
  "build-system": z.unknown().optional(),
  project: table({
    name: Text,
    dynamic: Strings,
    scripts: Table,
    dependencies: Strings,
    "optional-dependencies": Lists,
  }),
  "dependency-groups": z
    .record(z.string(), z.array(z.union([z.string(), Included])).catch([]))
    .catch({}),
  tool: table({
    poetry: z
      .object({ group: Table, extras: Lists, "dev-dependencies": Table })
      .optional()
      .catch(undefined),
    uv: table({
      workspace: z.unknown().optional(),
      sources: Table,
      package: z.boolean().optional().catch(undefined),
      "required-version": Text,
      "dev-dependencies": Strings,
    }),
    pdm: table({ "dev-dependencies": Lists }),
    hatch: table({ envs: HatchEnvironments }),
    tox: table({
      legacy_tox_ini: Text,
      env_run_base: table({ deps: Strings, extras: Strings, dependency_groups: Strings }),
    }),
  }),
});

export type Pyproject = z.infer<typeof Pyproject>;

export async function pyprojectIn(folder: Folder): Promise<Pyproject> {
  return Pyproject.parse(await folder.readToml("pyproject.toml"));
}

/** Of these extras or groups: those named for tests, else `dev`, else one that lists pytest. */
export function forTests(sets: Record<string, unknown>): string[] {
  const names = Object.keys(sets).filter((name) => /^\w[\w.-]*$/.test(name));
  const listsPytest = (name: string): boolean => /"pytest\b/.test(JSON.stringify(sets[name]));
  const choices = [
    names.filter((name) => TEST_NAMES.includes(name)),
    names.filter((name) => name === "dev" && listsPytest(name)),
    names.filter(listsPytest).slice(0, 1),
    names.filter((name) => name === "dev"),
  ];
  return choices.find((choice) => choice.length > 0) ?? [];
}

/** What these dependency groups ask for, with the groups that they include. */
export function requirementsOfGroups(pyproject: Pyproject, names: string[]): string[] {
  const groups = new Map(Object.entries(pyproject["dependency-groups"]));
  const wanted = new Set(names);
  const requirements: string[] = [];
  // A set's loop also visits what is added on the way.
  for (const name of wanted) {
    for (const item of groups.get(name) ?? []) {
      if (typeof item === "string") requirements.push(item);
      else wanted.add(item["include-group"]);
    }
  }
  return requirements;
}
