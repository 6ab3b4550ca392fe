// The line of a log that says why code did not compile or load.
import { oneLine } from "../contract/text.ts";

const MOST_CHARACTERS = 300;

/** What runners put before a line: TAP's comment mark, pytest's `E` and Maven's level. */
const PREFIX = /^\s*(?:# |E {2,}|\[ERROR\] |Exception during run: )?\s*/;
/** The path of the checkout differs from run to run, and says nothing. */
const CHECKOUT = /(?<![\w./])(?:file:\/\/)?(?:\/[^\s/]+)*?\/checkout\//g;

const CANNOT_LOAD = [
  // tsc and C#; then gcc, clang, javac, mypy and `tsc --pretty`
  /^\S+\(\d+,\d+\): error \w+: /,
  /^\S+:\d+(:\d+)?(:| -) (fatal )?error\b/i,
  /^error TS\d+: /,
  /^\S+: undefined reference to /,
  // Go. A test's own messages have no column.
  /^(vet: )?\S+\.go:\d+:\d+: /,
  // Rust. Cargo's closing lines, such as "error: test failed", name no cause.
  /^error\[E\d+\]: /,
  /^error: (?!could not compile|test failed|\d+ targets? failed).* \(at \S+\)$/,
  // Maven and Kotlin
  /^\S+\.(java|kt):\[\d+,\d+\] /,
  /^e: \S+\.kts?:/,
  // Node and Python. unittest's "Failed to import" only announces the real error.
  /^(Syntax|Indentation|Tab|ModuleNotFound|Import)Error(\[.*\])?: (?!Failed to import test)/,
  /^(Error( \[\w+\])?: )?(Cannot find (module|package)|Failed to (parse source|resolve import))/,
  // Ruby and PHP
  /\((Load|Syntax)Error\)$/,
  /^(PHP )?(Parse|Fatal) error: /,
];

const THROWN = /^[\w.]*(Error|Exception)( \[\w+\])?: (?!Failed to import test)/;

/** A compiler's first error, or that of a failed import. */
export function firstLoadError(log: string): string | undefined {
  return firstMatch(log, CANNOT_LOAD);
}

/** The first exception of any kind. In a log with failed tests, it may be one of theirs. */
export function firstException(log: string): string | undefined {
  return firstMatch(log, [THROWN]);
}

function firstMatch(log: string, patterns: RegExp[]): string | undefined {
  const lines = log.split("\n").map((line) => line.slice(0, 1000).replace(PREFIX, "").trimEnd());
  const error = lines
    .map((line, i) => withPlace(line, lines, i))
    .find((line) => patterns.some((pattern) => pattern.test(line)));
  return error && oneLine(error.replace(CHECKOUT, ""), MOST_CHARACTERS);
}

/** Rust names the file after the error. Node and Python name it above the code that they quote. */
function withPlace(line: string, lines: string[], i: number): string {
  let place: string | undefined;
  if (line.startsWith("error")) place = /^--> (\S+)$/.exec(lines[i + 1] ?? "")?.[1];
  if (/^(Syntax|Indentation|Tab)Error: /.test(line)) {
    place = lines
      .slice(Math.max(0, i - 4), i)
      .flatMap(placeIn)
      .at(-1);
  }
  return place ? `${line} (at ${place})` : line;
}

function placeIn(line: string): string[] {
  const [, file, number] = /^File "(.+)", line (\d+)$/.exec(line) ?? [];
  if (file) return [`${file}:${number}`];
  return /^(file:\/\/)?\/\S+:\d+$/.test(line) ? [line] : [];
}
