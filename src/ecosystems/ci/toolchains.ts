// The versions that a job's `setup-*` steps ask for.
import { posix } from "node:path";
import { Folder } from "../folder.ts";
import { requestsIn } from "../toolchains/requests.ts";
import type { Wanted } from "../toolchains/wanted.ts";
import { isPlain, WORKSPACE } from "./expressions.ts";
import type { Step } from "./steps.ts";

interface Action {
  tool: Wanted["tool"];
  /** The input that names versions. With `-file` after it, it names a file. */
  input: string;
  /** The file that it reads when no input says. */
  file?: string;
}

const RUST: Action = { tool: "rust", input: "toolchain" };
const ACTIONS = new Map<string, Action>([
  ["actions/setup-node", { tool: "node", input: "node-version" }],
  ["actions/setup-python", { tool: "python", input: "python-version", file: ".python-version" }],
  ["astral-sh/setup-uv", { tool: "python", input: "python-version" }],
  ["pdm-project/setup-pdm", { tool: "python", input: "python-version" }],
  ["actions/setup-go", { tool: "go", input: "go-version" }],
  ["actions/setup-java", { tool: "java", input: "java-version", file: ".java-version" }],
  ["actions/setup-dotnet", { tool: "dotnet", input: "dotnet-version", file: "global.json" }],
  ["ruby/setup-ruby", { tool: "ruby", input: "ruby-version", file: ".ruby-version" }],
  ["shivammathur/setup-php", { tool: "php", input: "php-version", file: ".php-version" }],
  ["actions-rs/toolchain", RUST],
  ["actions-rust-lang/setup-rust-toolchain", { ...RUST, file: "rust-toolchain.toml" }],
  ["dtolnay/rust-toolchain", RUST],
  ["hecrj/setup-rust-action", { ...RUST, input: "rust-version" }],
]);

/** As in `dtolnay/rust-toolchain@1.85`. */
const TOOLCHAIN_AS_REF = /^(?:stable|beta|nightly|1\.\d+(?:\.\d+)?)$/;
/** `ruby-version` also takes the name of a file. */
const FILE_AS_VERSION = /^\.[a-z]|\.toml$/;

export function setsUp(steps: Step[], tool: string): boolean {
  return steps.some(({ action }) => ACTIONS.get(action)?.tool === tool);
}

/** `steps` are those of every leg, so that any version of the matrix will do. */
export async function toolchainsOf(steps: Step[], root: Folder, from: string): Promise<Wanted[]> {
  const found = new Map<Wanted["tool"], string[]>();
  const files = new Set<string>();
  for (const step of steps) {
    const action = ACTIONS.get(step.action);
    if (!action) continue;
    const versions = found.get(action.tool) ?? [];
    found.set(action.tool, versions);

    const named = namedBy(step, action);
    const file = named.length === 0 ? fileOf(step, action) : undefined;
    versions.push(...named);
    if (!file || files.has(`${action.tool} ${file}`)) continue;
    files.add(`${action.tool} ${file}`);
    versions.push(...(await versionsIn(root, file, action.tool)));
  }
  return [...found]
    .filter(([, versions]) => versions.length > 0)
    .map(([tool, versions]) => ({ tool, versions: [...new Set(versions)], from }));
}

function namedBy(step: Step, { input }: Action): string[] {
  const asked =
    step.with[input] ?? (TOOLCHAIN_AS_REF.test(step.ref) && input === "toolchain" ? step.ref : "");
  const lines = asked.split("\n").map((line) => line.trim());
  return lines.filter((line) => line && isPlain(line) && !FILE_AS_VERSION.test(line));
}

function fileOf({ with: inputs }: Step, { input, file }: Action): string | undefined {
  const named = inputs[`${input}-file`] ?? inputs["global-json-file"] ?? inputs[input] ?? file;
  return named ? posix.normalize(named.replace(WORKSPACE, ".")) : undefined;
}

async function versionsIn(root: Folder, path: string, tool: Wanted["tool"]): Promise<string[]> {
  const text = await root.read(path);
  if (text === undefined) return [];
  // A file whose name says nothing of its format holds the version alone.
  const name = posix.basename(path);
  const isPlainFile = !/\.(?:json|toml|mod|work)$|^\.(?:tool-versions|sdkmanrc)$/.test(name);
  const alone = new Folder({
    paths: [isPlainFile ? `.${tool}-version` : name],
    read: async () => text,
    mentions: async () => false,
  });
  const request = (await requestsIn(alone)).find((request) => request.tool === tool);
  return request?.range ? [request.range] : (request?.versions ?? []);
}
