// Each ecosystem's way to write versions, as ranges that semver reads.
import semver from "semver";
import type { ToolName } from "./tools.ts";

const NODE_LTS: Record<string, string> = {
  erbium: "12",
  fermium: "14",
  gallium: "16",
  hydrogen: "18",
  iron: "20",
  jod: "22",
  krypton: "24",
};

const LONGEST = 200;

const CLAUSE = /(~=|~>|[<>!=]=?=?|[~^])?\s*(\d+(?:\.(?:\d+|[x*]))*)[\w.+@-]*/g;

/** Names whose version only a download site knows. */
export function meansLatest(text: string): boolean {
  return /^(latest|current|node|(old)?stable|lts(\/(\*|-\d|latest))?)$/.test(text);
}

/** Undefined for a name, such as `nightly` or `pypy3.10`. */
export function rangeOf(tool: ToolName, text: string): string | undefined {
  const range = text.length <= LONGEST ? translate(tool, text) : undefined;
  return range && semver.validRange(range) ? range : undefined;
}

function translate(tool: ToolName, text: string): string | undefined {
  if (text === "system") return "*";
  if (tool === "node") return NODE_LTS[text.toLowerCase().replace(/^lts[/-]/, "")] ?? text;
  // Vendors number their builds in their own ways: `temurin-17.0.9+9`, `17.0.9-tem`, `1.8`.
  if (tool === "java") return /^(?:[a-z][\w-]*?-)??(?:1\.)?(\d+)/i.exec(text)?.[1];

  const bare = text.replace(/^(ruby-|c?python-|go|v)(?=\d)/, "");
  // A feature band of .NET, such as 8.0.3xx.
  const [, band] = /^(\d+\.\d+\.\d)xx$/.exec(bare) ?? [];
  if (band) return `>=${band}00 <=${band}99`;
  if (!/^[\d<>=!~^*]/.test(bare)) return undefined;
  // Composer's `~` is RubyGems' `~>`.
  const choices = (tool === "php" ? bare.replaceAll("~", "~>") : bare).split(/\|+/);
  return choices.map(allOf).join(" || ");
}

/** The clauses of PEP 440, Poetry, RubyGems and Composer, all of which must hold. */
function allOf(text: string): string {
  const clauses = [...text.matchAll(CLAUSE)].map(([, operator = "", version = ""]) => {
    const numbers = version.split(".");
    if (operator === "!=") return "*";
    // The last number may grow.
    if (operator === "~=" || operator === "~>") {
      return `${numbers.length > 2 ? "~" : "^"}${version}`;
    }
    // To semver, `>3.8` would leave out 3.8.1.
    if (operator === ">") return `>${semver.coerce(version)}`;
    return operator.replace(/^=+/, "") + numbers.slice(0, 3).join(".");
  });
  return clauses.join(" ") || "*";
}

export function lowestIn(range: string | undefined): string | undefined {
  return range === undefined ? undefined : semver.minVersion(range)?.version;
}
