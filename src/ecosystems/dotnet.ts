import type { Commands, Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { mayFail, pathWord } from "./shell-steps.ts";

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(cs|fs|vb)proj$/;
const BUILD_FILE = /\.((cs|fs|vb)proj|props|targets)$/;
const TEST_FRAMEWORK = "Microsoft\\.NET\\.Test\\.Sdk|IsTestProject|MSTest|xunit|[NT]Unit";

const NOT_OWN = /(^|\/)(fixtures?|testdata|examples?|samples?|templates?)\//i;
const MOST_PROJECTS = 8;

/** MSBuild and the compiler otherwise each leave a server running. */
const NO_SERVERS = "-nodeReuse:false -p:UseSharedCompilation=false";

export const dotnet: Ecosystem = {
  name: ".NET",
  language: "dotnet",
  async detect(folder) {
    const solution = await solutionIn(folder);
    const targets = solution ? [solution] : await testProjectsIn(folder);
    if (targets.length === 0) return undefined;

    const files = targets.map(pathWord);
    const restores = files.map((file) => `dotnet restore ${file} ${NO_SERVERS}`);
    const setup = [...restores, mayFail(...files.map(buildOf))].join(" && ");
    return { setup, checks: await checksOf(folder, targets) };
  },
  manifests: [
    ...["*.{sln,slnx,csproj,fsproj,vbproj}", "Directory.*.{props,targets}", "global.json"],
    ...["packages.lock.json", "{nuget,NuGet}.{config,Config}"],
  ],
  lockfile: {
    name: "packages.lock.json",
    manifest: "*.{csproj,fsproj,vbproj}",
    refresh: `dotnet restore --force-evaluate -p:RestoreLockedMode=false ${NO_SERVERS}`,
  },
  testPaths: ["{*.Test,*.Specs,*Tests}/**/*.{cs,fs,vb,csproj,fsproj,vbproj}", "*.*Tests/**"],
  steeringFiles: [
    ...["*.runsettings", "xunit.runner.json", "testconfig.json", "global.json"],
    ...["Directory.Build.rsp", "{nuget,NuGet}.{config,Config}"],
  ],
  reports: ["TestResults/**/*.trx"],
  registries: ["api.nuget.org"],
  tools: [{ name: "dotnet", files: [], programs: [] }],
};

function buildOf(file: string): string {
  return `dotnet build ${file} --no-restore ${NO_SERVERS}`;
}

async function checksOf(folder: Folder, targets: string[]): Promise<Commands["checks"]> {
  // `dotnet test` succeeds where no project has tests, and that must not count as a suite.
  if (!(await hasTests(folder, folder.paths))) {
    return { build: targets.map(pathWord).map(buildOf).join(" && ") };
  }

  const isNewRunner = /"Microsoft\.Testing\.Platform"/i.test(await globalJsonOf(folder));
  function testOf(target: string): string {
    const file = pathWord(target);
    if (!isNewRunner) return `dotnet test ${file} --no-restore ${NO_SERVERS}`;
    const option = SOLUTION.test(target) ? "--solution" : "--project";
    return `${buildOf(file)} && dotnet test ${option} ${file} --no-build`;
  }
  const nameOf = (index: number): string => (index === 0 ? "test" : `test-${index + 1}`);
  return Object.fromEntries(targets.map((target, index) => [nameOf(index), testOf(target)]));
}

/** Of several, the one with the shortest name is mostly the whole, and the others are parts. */
async function solutionIn(folder: Folder): Promise<string | undefined> {
  const solutions = folder.names.filter((name) => SOLUTION.test(name));
  for (const name of solutions.sort((a, b) => a.length - b.length)) {
    // Visual Studio keeps C++ projects in solutions too.
    if (/\.(cs|fs|vb)proj"/.test((await folder.read(name)) ?? "")) return name;
  }
  return undefined;
}

/** With no solution, each test project stands for itself, and builds the projects that it uses. */
async function testProjectsIn(folder: Folder): Promise<string[]> {
  if (folder.paths.some((path) => SOLUTION.test(path))) return [];
  const isNear = (path: string): boolean => path.split("/").length <= 3 && !NOT_OWN.test(path);
  const found: string[] = [];
  for (const path of folder.paths.filter((path) => PROJECT.test(path) && isNear(path))) {
    if (await hasTests(folder, [path])) found.push(path);
  }
  return found.slice(0, MOST_PROJECTS);
}

async function hasTests(folder: Folder, paths: string[]): Promise<boolean> {
  const buildFiles = paths.filter((path) => BUILD_FILE.test(path));
  return buildFiles.length > 0 && folder.mentions(TEST_FRAMEWORK, buildFiles);
}

/** The nearest one counts, in the folder or above it. */
async function globalJsonOf(folder: Folder): Promise<string> {
  const text = await folder.read("global.json");
  return text ?? (folder.path === "" ? "" : globalJsonOf(folder.open("..")));
}
