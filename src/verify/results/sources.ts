// The reports of the JVM and .NET name a class, and Ralph needs its file.
import { join, parse } from "node:path";
import { ReportReader } from "./report-files.ts";

const DECLARES_TESTS =
  /@(?:\w*Test|TestFactory)\b|\bextends (?:TestCase|Specification)\b|\[<?(?:Fact|Theory|Test|TestCase|TestMethod)\b/;

export function isSource(path: string): boolean {
  return /\.(java|kt|groovy|scala|cs|fs|vb)$/.test(path);
}

export class Sources {
  readonly #root: string;
  readonly #byName = new Map<string, string[]>();

  constructor(root: string, paths: string[]) {
    this.#root = root;
    for (const path of paths.toSorted()) {
      const { name } = parse(path);
      this.#byName.set(name, [...(this.#byName.get(name) ?? []), path]);
    }
  }

  get isEmpty(): boolean {
    return this.#byName.size === 0;
  }

  /** The file that is named after the class; of several, the one nearest to the folder `near`. */
  fileOf(className: string, near = ""): string {
    const parts = className.replace(/[$+(`[].*/s, "").split(".");
    const namesakes = this.#byName.get(parts.at(-1) ?? "") ?? [];
    const inPackage = namesakes.filter((path) => `/${path}`.includes(`/${parts.join("/")}.`));
    // In .NET a project's folder is usually named after its namespace.
    const inProject = namesakes.filter((path) =>
      path.split("/").some((folder) => folder.includes(".") && className.startsWith(`${folder}.`)),
    );
    const candidates = [inPackage, inProject].find((paths) => paths.length > 0) ?? namesakes;
    const nearness = (path: string): number => sharedDepth(path, near);
    return candidates.toSorted((a, b) => nearness(b) - nearness(a))[0] ?? "";
  }

  /** Whether a report would name tests of this file, once it compiles. */
  holdsTests(path: string): boolean {
    const { name } = parse(path);
    // Maven compiles integration tests with the others, and runs them in a later phase.
    if (!this.#byName.get(name)?.includes(path) || /IT(Case)?$/.test(name)) return false;
    const text = new ReportReader().read(join(this.#root, path)) ?? "";
    const classes = [...text.matchAll(/(\babstract )?\b(?:class|type) (\w+)/g)];
    const isConcrete = classes.some(([, abstract, found]) => found === name && !abstract);
    return isConcrete && DECLARES_TESTS.test(text);
  }
}

function sharedDepth(one: string, other: string): number {
  const folders = other.split("/");
  return one.split("/").findIndex((folder, depth) => folder !== folders[depth]);
}
