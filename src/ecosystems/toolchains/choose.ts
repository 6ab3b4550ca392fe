// Gives setup, agents and checks the toolchains that the repository asks for, one version of each.
import { join } from "node:path";
import type { Folder } from "../folder.ts";
import { downloadOf } from "./downloads.ts";
import { defaultsOf, type Installation, installationsOf } from "./installations.ts";
import { isOnPath, overrule } from "./managers.ts";
import { type Request, requestsIn } from "./requests.ts";
import { type Selection, select } from "./select.ts";
import { downloaded, lacking, usedInstead, usedNearest, versionToInstall } from "./sentences.ts";
import { TOOL_NAMES, type ToolName } from "./tools.ts";
import { userPackages } from "./user-packages.ts";
import type { Wanted } from "./wanted.ts";

type Variables = Record<string, string>;

/** What setup, agents and checks need in order to run with the versions that were asked for. */
export interface Toolchains {
  /** Folders of this machine that go on PATH, ahead of its own. */
  path: string[];
  /** Folders of this machine that the sandbox must show. */
  readable: string[];
  variables: Record<string, string>;
  /** Commands that install a toolchain into the home folder, before setup. They never fail. */
  install: string[];
  /** A sentence for each version that was chosen in place of the machine's default. */
  chosen: string[];
  /** A sentence for each version that this machine lacks, with the step that installs it. */
  missing: string[];
}

type Choice = Partial<Omit<Toolchains, "variables">> & { variables?: Variables };

/** The files that pyenv, uv, rustup, rbenv and nodenv read for themselves. */
const READ_BY_MANAGER = /(^|\/)(\.(python|ruby|node)-version|rust-toolchain(\.toml)?)$/;

/** `folders` are the root, and then each folder that holds a project. */
export async function chooseToolchains(folders: Folder[], byCi: Wanted[]): Promise<Toolchains> {
  const byFiles = (await Promise.all(folders.map(requestsIn))).flat();
  const requests = [...byFiles, ...byCi].filter(({ versions }) => versions.length > 0);
  const choosing = TOOL_NAMES.map((tool) =>
    chooseOne(
      tool,
      requests.filter((request) => request.tool === tool),
    ),
  );
  const choices: Choice[] = [userPackages(), ...(await Promise.all(choosing))];
  const variables = Object.assign({}, ...choices.map((choice) => choice.variables));
  return {
    path: choices.flatMap(({ path = [] }) => path),
    readable: choices.flatMap(({ readable = [] }) => readable),
    variables,
    install: choices.flatMap(({ install = [] }) => install),
    chosen: choices.flatMap(({ chosen = [] }) => chosen),
    missing: choices.flatMap(({ missing = [] }) => missing),
  };
}

async function chooseOne(tool: ToolName, requests: Request[]): Promise<Choice> {
  if (requests.length === 0) return {};
  const [defaults, others] = await Promise.all([defaultsOf(tool), installationsOf(tool)]);
  const selection = select(requests, defaults, others);
  const { used = {}, unmet, inexact } = selection;
  const { folder } = used;
  const isReadByManager = requests.some(({ from }) => READ_BY_MANAGER.test(from));
  // rustup's own programs stay first on PATH, so that `cargo +nightly` works.
  const isBehindRustup = tool === "rust" && isOnPath("rustup");

  const variables = {
    ...((folder || isReadByManager) && overrule(tool, namesFor(selection, others))),
    ...(folder && pointingAt(tool, folder)),
    // uv would insist on the file's version. This takes the first Python on PATH.
    ...(tool === "python" && isReadByManager && inexact && { UV_PYTHON: "3" }),
    // So would Go, and a download must find its own GOROOT.
    ...(tool === "go" && unmet && { GOTOOLCHAIN: "local", GOROOT: "" }),
  };
  return {
    path: folder && !isBehindRustup ? [join(folder, "bin")] : [],
    readable: folder ? [folder] : [],
    variables,
    ...(unmet ? obtain(unmet, selection) : { chosen: explain(selection) }),
  };
}

/** The one in use, and then what the manager would find for its file, which may list several. */
function namesFor({ used, asked }: Selection, others: Installation[]): string[] {
  const [pin] = asked.filter(({ from }) => READ_BY_MANAGER.test(from));
  const listed = pin?.versions.map((version) => {
    const found = select([{ ...pin, versions: [version] }], [], others);
    return found.inexact ? undefined : found.used;
  });
  return [used, ...(listed ?? [])].flatMap((one) => one?.name ?? []);
}

function pointingAt(tool: ToolName, folder: string): Variables {
  if (tool === "java") return { JAVA_HOME: folder };
  if (tool === "go") return { GOROOT: folder };
  // The tool cache's Python is built for one path, and `setup-python` sets this for any other.
  const isCached = tool === "python" && folder.endsWith(`/${process.arch}`);
  return isCached ? { LD_LIBRARY_PATH: join(folder, "lib") } : {};
}

function explain({ used, inexact, reason }: Selection): string[] {
  if (used && inexact) return [usedNearest(inexact, used)];
  return used?.folder && reason ? [usedInstead(reason, used)] : [];
}

/** Whether a download works is known only after setup, so its version counts as missing too. */
function obtain(request: Request, selection: Selection): Choice {
  const download = downloadOf(request, versionToInstall(request), selection);
  if (!download) return { missing: [lacking(request, selection.used)] };
  return {
    install: [`${download.command} || true`],
    missing: [downloaded(request, download.installer, selection.used)],
  };
}
