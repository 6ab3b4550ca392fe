// Tests that live in source files, where a worker must be able to write.

const MARKS: [file: RegExp, tests: RegExp][] = [
  [/\.rs$/, /^\s*\/\/[/!]\s*```[\s\S]*?```|#\[(?:cfg\(test\)|(?:\w+::)?test)\][\s\S]*/gm],
  [/\.(py|md|rst|txt)$/, /^\s*>>> .*(?:\n.*\S.*)*/gm],
  [/\.[cm]?[jt]sx?$/, /import\.meta\.vitest[\s\S]*/g],
];

/** The parts of a source file that are tests. */
export function inlineTestsIn(path: string, text: string): string[] {
  const pattern = MARKS.find(([file]) => file.test(path))?.[1];
  return (pattern && text.match(pattern)) ?? [];
}
