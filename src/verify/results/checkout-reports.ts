// Maven and Gradle write their reports into the checkout, beside those of setup and of any commit.
import { type Dirent, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { sha256 } from "../../contract/digest.ts";
import type { TestResult } from "../../contract/test-result.ts";
import { gathered, inAnyFolder } from "../../ecosystems/all.ts";
import { ReportReader } from "./report-files.ts";
import { failedFile } from "./result.ts";
import { isSource, Sources } from "./sources.ts";

const GLOBS = gathered(({ reports }) => reports);
const isReport = inAnyFolder(GLOBS);
const OUTPUT_FOLDERS = new Set(GLOBS.map((glob) => glob.split("/")[0]));
/** Deeper in a build's output lie copied resources, and the builds that tests start. */
const OUTPUT_DEPTH = Math.max(...GLOBS.map((glob) => glob.split("/").length - 1));
const HOLDS_NO_PROJECT = /^(\.|node_modules$|site-packages$|__pycache__$)/;
const GRADLE_RESULTS = /(^|\/)build\/test-results\/[^/]+\/binary$/;
const MAX_FOLDERS = 100_000;

interface Listing {
  reports: string[];
  sources: string[];
  gradleResults: string[];
}

/** Made before a check starts, to tell the reports that it writes from those that were there. */
export class CheckoutReports {
  readonly sources: Sources;
  readonly #root: string;
  readonly #old: Set<string>;

  constructor(root: string) {
    const { reports, sources, gradleResults } = list(root);
    const reader = new ReportReader();
    this.#root = root;
    this.sources = new Sources(root, sources);
    this.#old = new Set(reports.map((path) => identityOf(path, reader.read(join(root, path)))));
    // With these in place, Gradle would call its tests up to date, and run none.
    for (const path of gradleResults) removeIfAllowed(join(root, path));
  }

  /** One list for each new report. An old one stays old, however it is touched, moved or copied. */
  read(): TestResult[][] {
    // Without a class there is no test of these tools, and most checks are spared a second search.
    if (this.sources.isEmpty) return [];
    const reader = new ReportReader();
    return list(this.#root).reports.flatMap((path) => {
      const text = reader.read(join(this.#root, path));
      if (this.#old.has(path) || this.#old.has(identityOf(path, text))) return [];
      if (text === undefined) return [[failedFile("")]];
      // A report's classes may go by display names. Its own name is that of the real class.
      const ownClass = basename(path).replace(/^TEST-|\.xml$/g, "");
      const fileOf = (name: string): string =>
        this.sources.fileOf(name, dirname(path)) || this.sources.fileOf(ownClass, dirname(path));
      const results = reader.parse(path, text, fileOf);
      return results ? [results] : [];
    });
  }
}

/** One that cannot be read is known by its path. */
function identityOf(path: string, text: string | undefined): string {
  return text === undefined ? path : sha256(text);
}

/** Links to folders are not followed. */
function list(root: string): Listing {
  const listing: Listing = { reports: [], sources: [], gradleResults: [] };
  const folders = [{ folder: "", depthLeft: Infinity }];
  for (const { folder, depthLeft } of folders) {
    const isOutput = depthLeft !== Infinity;
    for (const entry of entriesOf(join(root, folder))) {
      const path = folder === "" ? entry.name : `${folder}/${entry.name}`;
      if (!entry.isDirectory()) {
        if (isSource(path)) listing.sources.push(path);
        else if (/\.(xml|trx)$/.test(path) && isReport(path)) listing.reports.push(path);
      } else if (isOutput && GRADLE_RESULTS.test(path)) {
        listing.gradleResults.push(path);
      } else if (depthLeft > 1 && !HOLDS_NO_PROJECT.test(entry.name)) {
        // A Java package may be called "build" too.
        const opensOutput = !isOutput && OUTPUT_FOLDERS.has(entry.name) && !isInSourceSet(path);
        const next = { folder: path, depthLeft: opensOutput ? OUTPUT_DEPTH : depthLeft - 1 };
        if (folders.length < MAX_FOLDERS) folders.push(next);
      }
    }
  }
  listing.reports.sort();
  return listing;
}

function isInSourceSet(path: string): boolean {
  return /(^|\/)src\/\w+\/(java|kotlin|groovy|scala)\//.test(path);
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function removeIfAllowed(folder: string): void {
  try {
    rmSync(folder, { recursive: true });
  } catch {
    // Gradle may then write no report, and the tests are not seen passing.
  }
}
