import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { JournalWriter } from "./journal-writer.ts";
import { LibtestRecorder } from "./libtest.ts";
import { parseJsonLine } from "./relay.ts";

/** A line of `cargo --message-format=json`. */
interface BuildMessage {
  reason?: string;
  manifest_path?: string;
  executable?: string | null;
  target?: { name: string; src_path: string; doctest?: boolean };
  message?: { level: string; rendered?: string | null };
}

interface Target {
  /** The root source file. Cargo's own "Running" line does not say which package it is in. */
  file: string;
  manifest: string;
}

/** Follows `cargo test` from the build through each target. */
export class CargoRecorder {
  readonly #journal: JournalWriter;
  readonly #print: (text: string) => void;
  readonly #executables = new Map<string, Target>();
  readonly #libraries = new Map<string, Target>();
  readonly #printed = new Set<string>();
  #building = true;
  #current: { target: Target; tests: LibtestRecorder } | undefined;

  constructor(journal: JournalWriter, print: (text: string) => void) {
    this.#journal = journal;
    this.#print = print;
  }

  onLine(line: string): void {
    const message = this.#building ? parseJsonLine<BuildMessage>(line) : undefined;
    if (message?.reason) {
      this.#onBuildMessage(message);
      return;
    }
    this.#print(`${line}\n`);
    if (!this.#building) this.#onTestLine(stripVTControlCharacters(line));
  }

  endTarget(): void {
    if (!this.#current) return;
    const { target, tests } = this.#current;
    const verdict = tests.end();
    if (verdict === "broken" || (verdict === "silent" && !mayHaveOwnHarness(target))) {
      this.#journal.failFile(target.file);
    }
    this.#journal.end(target.file);
    this.#current = undefined;
  }

  #onBuildMessage({ reason, manifest_path, executable, target, message }: BuildMessage): void {
    if (reason === "build-finished") this.#building = false;
    if (!target) return;
    const found = { file: target.src_path, manifest: manifest_path ?? "" };
    if (executable) this.#executables.set(basename(executable), found);
    if (target.doctest) this.#libraries.set(target.name.replaceAll("-", "_"), found);
    if (message?.level.startsWith("error")) this.#journal.failFile(found.file);
    // A library is compiled with and without its tests, and draws each message twice.
    if (message?.rendered && !this.#printed.has(message.rendered)) {
      this.#printed.add(message.rendered);
      this.#print(message.rendered);
    }
  }

  #onTestLine(line: string): void {
    const target = this.#targetStartedBy(line);
    if (!target) {
      this.#current?.tests.onLine(line);
      return;
    }
    this.endTarget();
    this.#journal.begin(target.file);
    this.#current = { target, tests: new LibtestRecorder(this.#journal, target.file) };
  }

  #targetStartedBy(line: string): Target | undefined {
    const library = / {3}Doc-tests (\S+)$/.exec(line)?.[1];
    if (library) return this.#libraries.get(library.replaceAll("-", "_"));
    if (!line.includes("     Running ")) return undefined;
    const executable = line.split(/[/ `)]/).findLast((word) => /-[0-9a-f]{16}$/.test(word));
    return this.#executables.get(executable ?? "");
  }
}

/** Such a target prints what it likes, so silence is no sign that it was cut short. */
function mayHaveOwnHarness({ manifest }: Target): boolean {
  try {
    return /^\s*harness\s*=\s*false/m.test(readFileSync(manifest, "utf8"));
  } catch {
    return false;
  }
}
