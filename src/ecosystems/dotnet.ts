import type { Commands, Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { mayFail, pathWord } from "./shell-steps.ts";

const SOLUTION = /\.slnx?$/;
const PROJECT = /\.(cs|fs|vb)proj$/;
const BUILD_FILE = /\.((cs|fs|vb)proj|props|targets)$/;
const TEST_FRAMEWORK = "Microsoft\\.NET\\.Test\\.Sdk|IsTestProject|MSTest|xunit|[NT]Unit";

/** MSBuild and the compiler otherwise each leave a server running. */
const NO_SERVERS = "-nodeReuse:false -p:UseSharedCompilation=false";

export const dotnet: Ecosystem = {
  name: ".NET",
  language: "dotnet",
  async detect(folder): Promise<Commands | undefined> {
    const target = (await solutionIn(folder)) ?? (await testProjectIn(folder));
    if (!target) return undefined;

    const file = pathWord(target);
    const build = `dotnet build ${file} --no-restore ${NO_SERVERS}`;
    const setup = `dotnet restore ${file} ${NO_SERVERS} && ${mayFail(build)}`;
    // `dotnet test` succeeds where no project has tests, and that must not count as a suite.
    if (!(await hasTests(folder, folder.paths))) return { setup, checks: { build } };

    // With the newer runner, `dotnet test` takes other arguments.
    const isNewRunner = /"Microsoft\.Testing\.Platform"/i.test(await globalJsonOf(folder));
    const kind = SOLUTION.test(target) ? "solution" : "project";
    const test = isNewRunner
      ? `${build} && dotnet test --${kind} ${file} --no-build`
      : `dotnet test ${file} --no-restore ${NO_SERVERS}`;
    return { setup, checks: { test } };
  },
  manifests: [
    ...["*.{sln,slnx,csproj,fsproj,vbproj}", "Directory.*.{props,targets}", "global.json"],
    ...["packages.lock.json", "{nuget,NuGet}.{config,Config}"],
  ],
  testPaths: ["{*.Test,*.Specs,*Tests}/**/*.{cs,fs,vb,csproj,fsproj,vbproj}", "*.*Tests/**"],
  steeringFiles: [
    ...["*.runsettings", "xunit.runner.json", "testconfig.json", "global.json"],
    ...["Directory.Build.rsp", "{nuget,NuGet}.{config,Config}"],
  ],
  reports: ["TestResults/**/*.trx"],
  registries: ["api.nuget.org"],
  tools: [{ name: "dotnet", files: [], programs: [] }],
};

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
async function testProjectIn(folder: Folder): Promise<string | undefined> {
  const project = folder.names.find((name) => PROJECT.test(name));
  return project && (await hasTests(folder, [project])) ? project : undefined;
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
