// Guesses how a suite's command would run only some test files. The caller tries the guess.
import { dirname, parse, relative } from "node:path/posix";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { partsOf, shellQuote } from "../../contract/shell.ts";
import type { Folder } from "../../ecosystems/folder.ts";

interface Runner {
  /** Fits the words of its command, a space apart. */
  command: RegExp;
  /** Fits the files that it can run. */
  file: RegExp;
  /** The arguments that select them. By default, their paths. */
  select?(files: string[]): string[];
}

const classOf = (file: string): string => parse(file).name;

const RUNNERS: Runner[] = [
  {
    command: /(^| |\/)(mocha|jest|vitest|ava|tape?)( |$)|^node .*--test( |$)|^bun test\b/,
    file: /\.[cm]?[jt]sx?$/,
  },
  { command: /(^| |\/)pytest( |$)/, file: /(^|\/)test[^/]*\.py$|_test\.py$/ },
  { command: /(^| |\/)rspec( |$)/, file: /_spec\.rb$/ },
  { command: /(^| |\/)phpunit( |$)/, file: /Test\.php$/ },
  {
    command: /^go test\b/,
    file: /_test\.go$/,
    select: (files) => [...new Set(files.map((file) => `./${dirname(file)}`))],
  },
  {
    command: /^cargo test\b(?!.* -- )/,
    file: /(^|\/)(src\/.*|tests\/[^/]*)\.rs$/,
    select: (files) => [
      ...new Set(files.map((file) => (/\bsrc\//.test(file) ? "--lib" : `--test=${classOf(file)}`))),
    ],
  },
  {
    command: /^(\S*\/)?mvnw? /,
    file: /Tests?\.(java|kt)$/,
    select: (files) => [
      `-Dtest=${files.map(classOf).join(",")}`,
      "-Dsurefire.failIfNoSpecifiedTests=false",
    ],
  },
];

const Manifest = z.object({ scripts: z.record(z.string(), z.string()) });
const RUNS_SCRIPT = /^(?:npm|pnpm|yarn|bun(?= run)) (?:run )?([\w:-]+)$/;
const MOST_NESTED_SCRIPTS = 3;

/** `files` are paths from the `root`. Nothing if the command starts no runner that Ralph knows. */
export async function narrowed(
  command: string,
  files: string[],
  root: Folder,
  { folder = ".", depth = 0 } = {},
): Promise<string | undefined> {
  for (const part of partsOf(command, folder)) {
    const [words = []] = part.commands;
    const line = words.join(" ");
    if (part.isCompound || part.commands.length > 1) continue;
    const place = root.open(part.folder);

    const name = depth < MOST_NESTED_SCRIPTS && RUNS_SCRIPT.exec(line)?.[1];
    const script = name && readJson(await place.read("package.json"), Manifest)?.scripts[name];
    const nested = { folder: part.folder, depth: depth + 1 };
    const inScript = script && (await narrowed(script, files, root, nested));
    if (inScript) return inScript;

    const runner = RUNNERS.find((one) => one.command.test(line));
    const own = files
      .map((file) => relative(`/${part.folder}`, `/${file}`))
      .filter((file) => runner?.file.test(file) && !/^(\.\.\/|-)/.test(file));
    if (!runner || own.length === 0) continue;

    const selection = runner.select?.(own) ?? own;
    const isReplaced = (word: string): boolean =>
      runner.select ? word === "./..." : namesTests(word, own, place);
    const kept = words.filter((word, i) => i === 0 || !isReplaced(word));
    return [
      place.path && `cd ${shellQuote(place.path)} &&`,
      // As a package manager would to run a script, and as `npx` would, which `words` leaves out.
      (depth > 0 || /\bnpx\b/.test(part.text)) && 'PATH="$PWD/node_modules/.bin:$PATH"',
      ...[...kept, ...selection].map(asWord),
    ]
      .filter(Boolean)
      .join(" ");
  }
  return undefined;
}

/** Whether this argument names a set of tests, and is no option or setup file. */
function namesTests(word: string, files: string[], place: Folder): boolean {
  if (word.startsWith("-")) return false;
  const path = word.replace(/^\.\/|\/$/g, "");
  const isFolder = place.paths.some((file) => file.startsWith(`${path}/`));
  return isFolder || path.includes("*") || files.includes(path);
}

function asWord(text: string): string {
  return /^[\w./=,:-]+$/.test(text) ? text : shellQuote(text);
}
