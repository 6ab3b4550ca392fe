// Usage: node go-test.cjs CHECKOUT GO ARGUMENTS...
import { spawnSync } from "node:child_process";
import { dirname, join, resolve } from "node:path";
import { rootRemover } from "../root-remover.ts";
import { type GoEvent, GoRecorder } from "./go-events.ts";
import { GoPrinter } from "./go-output.ts";
import { JournalWriter } from "./journal-writer.ts";
import { parseJsonLine, passThrough, relay } from "./relay.ts";

const [checkout = "", go = "go", ...args] = process.argv.slice(2);

/** `-C DIR` must come first, on either side of `test`. */
const COMMAND = /^(?:--?C[=\0](?<before>[^\0]*)\0)?test\0(?:--?C[=\0](?<after>[^\0]*)\0)?/;

void main().then((code) => {
  process.exitCode = code;
});

async function main(): Promise<number> {
  const command = COMMAND.exec(args.map((arg) => `${arg}\0`).join(""));
  if (!command || hasFlag("c|n|h|help|list")) return passThrough(go, args);
  const folder = resolve(command.groups?.before ?? command.groups?.after ?? ".");

  const journal = JournalWriter.startRun();
  const recorder = new GoRecorder(journal, packageLocator(folder), rootRemover([checkout]));
  const printer = new GoPrinter(hasFlag("v"));
  const wantsJson = hasFlag("json");

  // Any -count turns the cache off, so a later one of the user's may win.
  const flagsAt = command[0].split("\0").length - 1;
  const code = await relay(go, args.toSpliced(flagsAt, 0, "-json", "-count=1"), (line) => {
    const event = parseJsonLine<GoEvent>(line);
    if (event) recorder.onEvent(event);
    else recorder.onText(line);
    if (event && !wantsJson) printer.onEvent(event);
    else process.stdout.write(`${line}\n`);
  });
  if (code === 0 || journal.failures > 0) journal.end("");
  return code;
}

function hasFlag(names: string): boolean {
  const flag = new RegExp(`^--?(${names})(=(?!false)|$)`);
  const end = args.includes("-args") ? args.indexOf("-args") : undefined;
  return args.slice(0, end).some((arg) => flag.test(arg));
}

/** Gives a function from a package's import path to its folder. */
function packageLocator(folder: string): (importPath: string) => string {
  const listing = spawnSync(go, ["list", "-m", "-f", "{{.Path}}\t{{.Dir}}"], {
    cwd: folder,
    encoding: "utf8",
  });
  const modules = [...(listing.stdout ?? "").matchAll(/^(.+)\t(.+)$/gm)]
    .map(([, path = "", root = ""]) => ({ path, root }))
    .sort((a, b) => b.path.length - a.path.length);

  return (importPath) => {
    if (importPath === "command-line-arguments") {
      return resolve(folder, dirname(args.find((arg) => arg.endsWith(".go")) ?? "."));
    }
    const module = modules.find(({ path }) => `${importPath}/`.startsWith(`${path}/`));
    return module ? join(module.root, importPath.slice(module.path.length)) : importPath;
  };
}
