// What a job gets without a step that Ralph can run: the programs that actions or the runner bring,
// and the packages that its checks would download. Ralph's checks have no network.
import { partsOf } from "../../contract/shell.ts";
import { ECOSYSTEMS } from "../all.ts";
import type { Folder } from "../folder.ts";
import { inFolder } from "../in-folder.ts";
import { NPM_INSTALL } from "../node/descriptor.ts";
import { NODE } from "../node/managers.ts";
import { installProgram, VENV } from "../python/descriptor.ts";
import { isTest, type Line } from "./lines.ts";
import { isOperand, programOf, withoutLaunchers } from "./purpose.ts";
import type { Step } from "./steps.ts";
import { setsUp } from "./toolchains.ts";
import { asWord } from "./variables.ts";

const PLAIN_VERSION = /^v?(\d+(?:\.\d+){0,2})$/;

/** Each program, and the actions that install it. */
const NODE_PROGRAMS = { pnpm: /^pnpm\/action-setup$/, yarn: /setup-yarn/, bun: /\/setup-bun$/ };
const PYTHON_PROGRAMS = {
  pipx: /setup-pipx/,
  uv: /\/setup-uv$/,
  poetry: /\/(?:install|actions|setup)-poetry$/,
  pdm: /\/setup-pdm$/,
  hatch: /^pypa\/hatch$/,
};

const PYTHON = /^(?:pip|python)[\d.]*$|^uv$/;

/** All but Node's download as they build. A Node job may install through an action. */
const TOOLS = {
  node: /^(?:npm|pnpm|yarn|bun)$/,
  go: /^(?:go|gotestsum)$/,
  rust: /^cargo$/,
  java: /^(?:mvn|gradle)w?$/,
  dotnet: /^dotnet$/,
};

/** Commands that run from the root, before the job's own. */
export async function preparationsFor(
  lines: Line[],
  steps: Step[],
  root: Folder,
): Promise<string[]> {
  return [
    ...(await nodePrograms(lines, steps, root)),
    ...pythonPrograms(lines, steps),
    ...(await packages(lines, steps, root)),
  ];
}

async function nodePrograms(lines: Line[], steps: Step[], root: Folder): Promise<string[]> {
  const commands: string[] = [];
  for (const [program, pattern] of Object.entries(NODE_PROGRAMS)) {
    const [line] = usersOf(new RegExp(`^${program}x?$`), lines);
    const step = steps.find(({ action }) => pattern.test(action));
    if (line || step) commands.push(await nodeInstall(program, step, root.open(line?.place ?? "")));
  }
  return commands;
}

function pythonPrograms(lines: Line[], steps: Step[]): string[] {
  const installs = Object.entries(PYTHON_PROGRAMS).flatMap(([program, pattern]) => {
    const step = steps.find(({ action }) => pattern.test(action));
    const isUsed = usersOf(new RegExp(`^${program}x?$`), lines).length > 0;
    if (!step && (!isUsed || isInstalledBy(lines, program))) return [];
    const version = versionOf(step);
    return installProgram(program, version ? `'${program}==${version}.*'` : program);
  });
  const usesPython = setsUp(steps, "python") || usersOf(PYTHON, lines).length > 0;
  return usesPython ? [`python3 -m venv ${VENV}`, ...installs] : installs;
}

/** The descriptors' own setup, for each project whose packages no statement installs. */
async function packages(lines: Line[], steps: Step[], root: Folder): Promise<string[]> {
  const commands: string[] = [];
  for (const [language, tools] of Object.entries(TOOLS)) {
    const own = usersOf(tools, lines);
    if (language === "node" && own.some(({ purpose }) => purpose === "install")) continue;
    const users = own.length === 0 && setsUp(steps, language) ? lines.filter(isTest) : own;
    for (const place of new Set(users.map(({ place }) => place))) {
      commands.push(...(await setupOf(language, root.open(place))));
    }
  }
  return commands;
}

function usersOf(program: RegExp, lines: Line[]): Line[] {
  return lines.filter(({ commands }) => commands.some((words) => program.test(programOf(words))));
}

/** A command for setup that downloads what this one would, and tests nothing. */
export function prefetchOf(line: Line): Line[] {
  const [words = []] = line.commands;
  if (!line.isSimple || line.hasPipe) return [];
  const command = line.text.replace(/ -- .*/s, "");
  const asInstall = (text: string): Line[] => [{ ...line, text, purpose: "install" }];

  const program = programOf(withoutLaunchers(words));
  if (program === "tox") return asInstall(`${command} --notest`);
  if (/^mvnw?$/.test(program)) {
    // No class or jar of the base may be left for the tests to load.
    const plugins = `${command} -DskipTests -Dmaven.install.skip`;
    return asInstall(`{ ${plugins}; ${asWord(words[0] ?? "")} -B -q clean; true; }`);
  }
  if (words[0] !== "uv" || words[1] !== "run") return [];
  const end = words.findIndex((word, i) => i > 1 && isOperand(word, words[i - 1]));
  const options = words.slice(0, end).filter((word) => word !== "-m");
  return asInstall([...options.map(asWord), "true"].join(" "));
}

function isInstalledBy(lines: Line[], program: string): boolean {
  const names = new RegExp(`\\b${program}\\b`);
  return lines
    .filter(({ purpose }) => purpose === "install")
    .some(({ commands }) =>
      commands.some((words) => words.slice(1).some((word) => names.test(word))),
    );
}

function versionOf(action: Step | undefined): string | undefined {
  const { version, "bun-version": bun, "poetry-version": poetry } = action?.with ?? {};
  return PLAIN_VERSION.exec(version ?? bun ?? poetry ?? "")?.[1];
}

/** In the version that the action names, or else the one that the project's descriptor chooses. */
async function nodeInstall(
  program: string,
  action: Step | undefined,
  folder: Folder,
): Promise<string> {
  const version = versionOf(action);
  for (const manager of version ? [] : NODE) {
    const [first] = partsOf((await manager.detect(folder))?.setup ?? "");
    if (first?.text.startsWith(NPM_INSTALL) && first.text.includes(program)) return first.text;
  }
  return `${NPM_INSTALL} --allow-scripts=${program} ${program}@${version ?? "latest"}`;
}

async function setupOf(language: string, folder: Folder): Promise<string[]> {
  for (const ecosystem of ECOSYSTEMS.filter((one) => one.language === language)) {
    const found = await ecosystem.detect(folder);
    if (found?.setup) return [`(${inFolder(folder.path, found.setup)})`];
  }
  return [];
}
