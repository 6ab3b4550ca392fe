import type { Ecosystem, Inferred } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { word } from "../shell-steps.ts";
import { installProgram, LINK_VENV, SHARED, VENV } from "./descriptor.ts";
import { forTests, type Pyproject, pyprojectIn } from "./pyproject.ts";
import { suiteOf } from "./suite.ts";

async function detect(folder: Folder): Promise<Inferred | undefined> {
  if (!folder.has("pyproject.toml")) return undefined;
  const pyproject = await pyprojectIn(folder);
  const { workspace, sources, package: isPackage } = pyproject.tool.uv;
  const isLocked = folder.has("uv.lock");
  const isWorkspace = workspace !== undefined;
  // pip would look on PyPI for what these name.
  if (!isLocked && !isWorkspace && Object.keys(sources).length === 0) return undefined;

  const sync = [
    // The repository's other projects share the environment.
    `UV_PROJECT_ENVIRONMENT=${VENV} uv sync --inexact`,
    ...(isWorkspace ? ["--all-packages"] : []),
    ...forTests(pyproject["dependency-groups"]).map((name) => `--group ${name}`),
    ...forTests(pyproject.project["optional-dependencies"]).map((name) => `--extra ${name}`),
  ].join(" ");
  const pytest = `uv pip install --python ${VENV} pytest`;
  const around = (command: string): string =>
    [installUv(pyproject), command, pytest, LINK_VENV].join(" && ");

  const isInstalled = isPackage ?? pyproject["build-system"] !== undefined;
  return {
    ...(await suiteOf(folder, { isInstalled, isWorkspace })),
    setup: around(isLocked ? `${sync} --locked` : sync),
    looseSetup: around(`${sync} --python python3`),
  };
}

function installUv({ tool }: Pyproject): string {
  const asked = tool.uv["required-version"]?.replace(/^(?=\d)/, "==") ?? "";
  return installProgram("uv", word(/^[\d\s<>=~!.,*]+$/.test(asked) ? `uv${asked}` : "uv"));
}

export const uv: Ecosystem = {
  ...SHARED,
  name: "uv",
  detect,
  lockfile: {
    name: "uv.lock",
    manifest: "pyproject.toml",
    keys: [
      ...["project.name", "project.version", "project.requires-python", "project.dependencies"],
      ...["project.optional-dependencies", "dependency-groups", "tool.uv"],
    ],
    refresh: async (folder) => `${installUv(await pyprojectIn(folder))} && uv lock`,
  },
};
