// What an edit of a manifest does to the packages that a project asks for.
import { oneLine } from "../../contract/text.ts";
import { isLockfile } from "../../ecosystems/all.ts";
import { dependencyChanges } from "./dependencies.ts";

/** In build scripts, whose packages Ralph does not read, a line that names one. */
const DECLARATION =
  /<(artifactId|version|Package(Reference|Version))\b|["'][\w.-]+:[\w.-]+(:[^"'\s]+)?["']|\b(add_\w*dependency|find_package|FetchContent_Declare|GIT_TAG|\w+_requires?)\b|["'][\w.-]+\s*[<>=~]=/;

const READ_BY_KEY = /\.json$|(^|\/)(Cargo|pyproject)\.toml$/;

/** As in "added left-pad ^1.3.0". Empty if the edit is about something else. */
export function packageEdits(path: string, before: string, after: string): string[] {
  if (isLockfile(path)) return [];
  const read = dependencyChanges(path, before, after);
  if (read.length > 0 || READ_BY_KEY.test(path)) return read;

  const linesOf = (text: string): string[] =>
    text
      .split("\n")
      .filter((line) => DECLARATION.test(line))
      .map((line) => oneLine(line, 120));
  const [old, now] = [linesOf(before), linesOf(after)];
  return [
    ...now.filter((line) => !old.includes(line)).map((line) => `added ${line}`),
    ...old.filter((line) => !now.includes(line)).map((line) => `removed ${line}`),
  ];
}
