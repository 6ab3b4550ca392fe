// Where a project that has no lockfile lists the packages that its tests need.
import { posix } from "node:path";
import type { Folder } from "../folder.ts";
import {
  forTests,
  HatchEnvironments,
  type Pyproject,
  requirementsOfGroups,
  TEST_NAMES,
  table,
} from "./pyproject.ts";

interface TestPackages {
  /** Requirements files. */
  files: string[];
  /** The project's own extras. */
  extras: string[];
  requirements: string[];
}

const AT_TOP = /^([\w-]+-)?requirements([\w.-]*)\.txt$/;
const WITH_TESTS = /^test(s|ing)?\/([\w-]+[-_])?requirements([-_](tests?|dev))?\.txt$/;
const IN_FOLDER = /^requirements[\w.-]*\/(?:requirements[-_])?(\w+)(?:[-_]requirements)?\.txt$/;
const FOR_RUNNING = ["base", "common", "default", "main", "runtime", "requirements"];
const FOR_DEVELOPING = ["dev", "development", "local", "ci"];
const USUAL_EXTRAS = [...TEST_NAMES, "dev"];

export function requirementsFilesIn(folder: Folder): string[] {
  const named = (names: string[]): string[] =>
    folder.paths.filter((path) => names.includes(IN_FOLDER.exec(path)?.[1] ?? ""));
  const tests = named(TEST_NAMES);
  return [
    ...folder.names.filter((name) => AT_TOP.test(name)),
    ...named(FOR_RUNNING),
    ...(tests.length > 0 ? tests : named(FOR_DEVELOPING).slice(0, 1)),
    ...folder.paths.filter((path) => WITH_TESTS.test(path)),
  ];
}

export async function testPackagesOf(folder: Folder, pyproject: Pyproject): Promise<TestPackages> {
  const own = await fromManifests(folder, pyproject);
  const namesThem =
    own.extras.length + own.requirements.length > 0 ||
    own.files.some((path) => /test|dev/.test(path));
  const all = namesThem
    ? [own]
    : [own, await fromTox(folder, pyproject), await fromHatch(folder, pyproject)];
  const merged = (key: keyof TestPackages): string[] => [
    ...new Set(all.flatMap((one) => one[key])),
  ];

  return {
    files: merged("files"),
    extras: merged("extras").filter((name) => /^[\w.-]+$/.test(name)),
    // Anything but a name in front is an option to pip. Braces are tox's or Hatch's placeholders.
    requirements: merged("requirements").filter((text) => /^[A-Za-z0-9][^{]*$/.test(text)),
  };
}

async function fromManifests(folder: Folder, pyproject: Pyproject): Promise<TestPackages> {
  const { pdm, uv } = pyproject.tool;
  return {
    files: requirementsFilesIn(folder),
    extras: await extrasOf(folder, pyproject),
    requirements: [
      ...requirementsOfGroups(pyproject, forTests(pyproject["dependency-groups"])),
      ...forTests(pdm["dev-dependencies"]).flatMap((name) => pdm["dev-dependencies"][name] ?? []),
      ...uv["dev-dependencies"],
    ],
  };
}

async function extrasOf(folder: Folder, { project }: Pyproject): Promise<string[]> {
  const declared = project["optional-dependencies"];
  const usual = USUAL_EXTRAS.filter((name) => name in declared);
  if (Object.keys(declared).length > 0) return usual.length > 0 ? usual : forTests(declared);

  const inConfig = sectionOf((await folder.read("setup.cfg")) ?? "", "options.extras_require");
  const [, inScript = ""] =
    /extras_require(.*)/is.exec((await folder.read("setup.py")) ?? "") ?? [];
  const isDeclared = (name: string): boolean =>
    inConfig.has(name) || new RegExp(`["']${name}["']\\s*[:\\]]`).test(inScript);
  return forTests(Object.fromEntries(USUAL_EXTRAS.filter(isDeclared).map((name) => [name, []])));
}

async function fromTox(folder: Folder, pyproject: Pyproject): Promise<TestPackages> {
  const { legacy_tox_ini: embedded, env_run_base: inToml } = pyproject.tool.tox;
  const inIni = sectionOf((await folder.read("tox.ini")) ?? embedded ?? "", "testenv");
  // A line such as `py27: mock` holds for some environments only.
  const listed = (key: keyof typeof inToml): string[] =>
    (inIni.get(key) ?? inToml[key]).filter((line) => !/^[\w!{},.\s-]+:\s/.test(line));
  const names = (key: keyof typeof inToml): string[] =>
    listed(key).flatMap((line) => line.split(/\s*,\s*/));

  const files = listed("deps")
    .flatMap((line) => /^-r\s*(?:\{tox_?(?:inidir|root)\}\/)?(\S+)$/.exec(line)?.[1] ?? [])
    .map((path) => posix.normalize(path))
    .filter((path) => folder.has(path));
  const grouped = requirementsOfGroups(pyproject, names("dependency_groups"));
  return { files, extras: names("extras"), requirements: [...listed("deps"), ...grouped] };
}

async function fromHatch(folder: Folder, { tool }: Pyproject): Promise<TestPackages> {
  const own = table({ envs: HatchEnvironments }).parse(await folder.readToml("hatch.toml"));
  const all = { ...tool.hatch.envs, ...own.envs };
  const used = ["default", "hatch-test", ...TEST_NAMES].flatMap((name) => all[name] ?? []);
  return {
    files: [],
    extras: used.flatMap(({ features }) => features),
    requirements: used.flatMap((one) => [...one.dependencies, ...one["extra-dependencies"]]),
  };
}

/** The lines of each value in a section of an INI file. An indented line continues a value. */
function sectionOf(text: string, name: string): Map<string, string[]> {
  const sections = text.split(/^(?=\[)/m);
  const section = sections.find((one) => one.startsWith(`[${name}]`)) ?? "";
  const bare = section.replace(/^\s*[#;].*|\s#.*/gm, "");
  const values = new Map<string, string[]>();
  for (const [, key = "", value = ""] of bare.matchAll(/^([\w.-]+) *=(.*(?:\s*\n[ \t].*)*)/gm)) {
    const lines = value.split("\n").map((line) => line.trim());
    values.set(key, lines.filter(Boolean));
  }
  return values;
}
