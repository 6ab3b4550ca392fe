// Finds a hidden test that does not parse. No agent can see it, so no change could make it pass.
// Only files that the check runs as code count: a fixture may be broken on purpose.
import { basename, dirname, extname, join } from "node:path/posix";
import { type ParserPlugin, parse } from "@babel/parser";
import { matcher } from "../contract/globs.ts";
import { isShell, type Part, partsOf, scriptFileOf, shellQuote } from "../contract/shell.ts";
import { failedIn, isIn, isWholeFile } from "../contract/test-result.ts";
import { listFiles } from "../git/trees.ts";
import type { Check, CheckRun } from "./check.ts";
import { flatten, stepsOf } from "./command-tree.ts";
import { isGreen } from "./expectation.ts";
import type { Project } from "./project.ts";
import type { View } from "./workspace/workspaces.ts";

interface Source {
  path: string;
  text: string;
  /** The shell that runs it, if one does. */
  shell?: string;
}

const JAVASCRIPT = /\.[cm]?[jt]sx?$/;
const SHEBANG = /^#!\s*(?:\S*\/env\s+)?(\S+)/;
/** A relative import at the top level. One in a test's body may be meant to throw. */
const IMPORT =
  /^(?:import\b|export\b|\}|const\b|let\b|var\b|(?=require)).*?(?:from |require\(|(?<=^import) )["'](\.[^"']+)["']/gm;

const PYTHON_ERROR =
  /File "([^"]+)", line \d+\n(?:.*\n){0,3}?(?:E +)?(?:Syntax|Indentation|Tab)Error: /g;
const LOADED_UNASKED = /(?:^|\/)(?:conftest|__init__)\.py$/;
const PYTHON_IMPORTS = /^(?:from|import) .*/gm;
// Errors from after parsing have a code, as in `error[E0425]`, or start with "cannot find".
const RUST_ERROR =
  /^error(?:: (?:expected|unexpected (?:closing|token)|mismatched closing|unknown start|this file contains an unclosed)|\[E07(?:48|58|6[2356])\]).*\n *--> (.+?):\d+/gm;

/** The path of such a file, if the check failed and runs one. */
export async function hiddenSyntaxError(
  project: Project,
  view: View,
  check: Check,
  checkRun: CheckRun,
): Promise<string | undefined> {
  const { observed, log } = checkRun;
  if (isGreen(observed)) return undefined;
  const files = await listFiles(project.repo, view.tree);
  const hidden = files.map(({ path }) => path).filter(matcher(project.config.paths.hidden));
  const sources = await sourcesRunBy(project, view, check, checkRun, hidden);

  for (const source of sources) {
    const command = syntaxCheckOf(source, log);
    const parsed = command && (await project.verifier.observe(view, { ...check, run: command }));
    // Both the shells and gofmt exit with 2 on a syntax error.
    if (parsed ? parsed.observed.exitCode === 2 : isBadJavaScript(source)) return source.path;
  }

  // Once tests have run, they may print what a compiler says of a fixture.
  const hasRunTests = observed.tests?.some((test) => !isWholeFile(test));
  const python = blamedIn(log, PYTHON_ERROR, hidden).find(
    (path) => isLoaded(path, sources, log) || (!hasRunTests && LOADED_UNASKED.test(path)),
  );
  return python ?? (hasRunTests ? undefined : blamedIn(log, RUST_ERROR, hidden)[0]);
}

/** The hidden files that failed as a whole or that the command starts, and those that they load. */
async function sourcesRunBy(
  { repo }: Project,
  { tree }: View,
  check: Check,
  { observed }: CheckRun,
  hidden: string[],
): Promise<Source[]> {
  const sources = new Map<string, Source>();

  async function add(path: string, folder: string, startedBy?: string): Promise<void> {
    if (sources.has(path)) return;
    const text = (await repo.readText(tree, path)) ?? "";
    const shell = [startedBy, SHEBANG.exec(text)?.[1]].find((name) => name && isShell(name));
    sources.set(path, { path, text, shell });
    if (shell) await addStarted(partsOf(text, folder), shell);
    else for (const imported of importsOf({ path, text }, hidden)) await add(imported, folder);
  }

  async function addStarted(parts: Part[], shell: string): Promise<void> {
    for (const { commands, folder } of parts) {
      for (const words of commands) {
        const file = scriptFileOf(words);
        if (!file) continue;
        const program = words[0] === "." || words[0] === "source" ? shell : words[0];
        const glob = join(folder, file);
        const paths = glob.includes("*")
          ? hidden.filter(matcher([glob]))
          : hidden.filter((path) => path === glob);
        for (const path of paths) await add(path, folder, program);
      }
    }
  }

  const failed = failedIn(observed.tests).filter((test) => isWholeFile(test) && test.file !== "");
  for (const path of hidden) {
    // Go names the package's folder. For any other runner, a folder says nothing of its files.
    const isFailed = failed.some((test) =>
      path.endsWith(".go") ? isIn(path, test) : test.file === path,
    );
    if (isFailed) await add(path, ".");
  }
  await addStarted(flatten(await stepsOf(repo, tree, check.run)), "sh");
  return [...sources.values()];
}

function importsOf({ path, text }: Source, hidden: string[]): string[] {
  if (!JAVASCRIPT.test(path)) return [];
  const stemOf = (file: string): string => file.replace(JAVASCRIPT, "").replace(/\/index$/, "");
  const stems = [...text.matchAll(IMPORT)].map(([, to = ""]) => stemOf(join(dirname(path), to)));
  return hidden.filter((file) => JAVASCRIPT.test(file) && stems.includes(stemOf(file)));
}

/** A command that only parses the file, for the languages whose toolchain has one. */
function syntaxCheckOf({ path, shell }: Source, log: string): string | undefined {
  const file = shellQuote(`./${path}`);
  // A script may turn on bash's extended globs, which `-n` would not see it do.
  if (shell) return `${shellQuote(shell)} ${shell.endsWith("bash") ? "-O extglob " : ""}-n ${file}`;
  // A build tag may leave a file out, and then the compiler does not name it.
  const isCompiled = extname(path) === ".go" && log.includes(`${basename(path)}:`);
  return isCompiled ? `"$(go env GOROOT)/bin/gofmt" -e ${file}` : undefined;
}

/**
 * Runners word a syntax error like a missing export, and some blame the test for the code that it
 * imports. So the file is parsed here, in each dialect that its runner might accept.
 */
function isBadJavaScript({ path, text }: Source): boolean {
  if (!JAVASCRIPT.test(path)) return false;
  const languages: ParserPlugin[][] = [["typescript"], ["typescript", "jsx"], ["flow", "jsx"]];
  const decorators: ParserPlugin[] = ["decorators", "decorators-legacy"];
  const dialects = languages.flatMap((plugins) => decorators.map((style) => [...plugins, style]));
  return !dialects.some((plugins) => parses(text, plugins));
}

function parses(text: string, plugins: ParserPlugin[]): boolean {
  try {
    parse(text, {
      sourceType: "unambiguous",
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
      allowUndeclaredExports: true,
      plugins: [...plugins, "decoratorAutoAccessors", "deprecatedImportAssert"],
    });
    return true;
  } catch (error) {
    // Valid syntax that is newer than the parser's defaults.
    return !(error instanceof SyntaxError) || "missingPlugin" in error;
  }
}

/**
 * Python's grammar depends on its version, and Rust has no parser to call, so their word counts.
 */
function blamedIn(log: string, error: RegExp, hidden: string[]): string[] {
  const blamed = [...log.matchAll(error)].map(([, path]) => `/${path}`);
  return hidden.filter((path) => blamed.some((file) => file.endsWith(`/${path}`)));
}

function isLoaded(path: string, sources: Source[], log: string): boolean {
  const module = basename(path, ".py");
  const namesIt = (line: string): boolean => line.split(/\W+/).includes(module);
  return (
    (log.match(/Failed to import test module: .*/g) ?? []).some(namesIt) ||
    sources.some(
      (source) => source.path === path || source.text.match(PYTHON_IMPORTS)?.some(namesIt),
    )
  );
}
