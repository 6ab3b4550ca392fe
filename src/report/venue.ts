// Where a text will be read decides what can be a link, and how to ask Ralph for more.

import { shellQuote } from "../contract/shell.ts";
import type { Hunk, State } from "../contract/state.ts";
import { short } from "../contract/text.ts";
import { code, link, urlEncoded } from "./markdown.ts";

export interface Venue {
  kind: "github" | "terminal";
  /** Such as `https://github.com/OWNER/REPO`. */
  repoUrl?: string;
  /** The job's page, whose summary holds the whole report. */
  jobUrl?: string;
  /** The issue's file, as it was given to `ralph run`. */
  file?: string;
  issue?: number;
  pull?: number;
  /** The pull request was closed or merged, and takes no more commands. */
  isOver?: boolean;
  /** The commit of the state ref that holds the evidence. */
  stateCommit?: string;
}

export function commitLink(venue: Venue, commit: string): string {
  return link(code(short(commit)), urlOf(venue, `commit/${commit}`));
}

export function fileLink(venue: Venue, commit: string, path: string, label = code(path)): string {
  return link(label, urlOf(venue, `blob/${commit}/${path}`));
}

export function linesLink(
  venue: Venue,
  commit: string,
  { path, start, end }: Pick<Hunk, "path" | "start" | "end">,
): string {
  if (start === 0) return `the deletion of ${code(path)}`;
  const [lines, anchor] =
    end > start ? [`${start}-${end}`, `L${start}-L${end}`] : [start, `L${start}`];
  // Without `plain`, GitHub renders a Markdown file and has no lines to point at.
  const url = urlOf(venue, `blob/${commit}/${path}`, `?plain=1#${anchor}`);
  return link(code(`${path}:${lines}`), url);
}

export function compareLink(venue: Venue, { base, branch }: State, label: string): string {
  return link(label, urlOf(venue, `compare/${base.branch}...${branch}`));
}

export function pullLink(venue: Venue): string {
  return link(`pull request #${venue.pull}`, urlOf(venue, `pull/${venue.pull}`));
}

/** Nothing when there is no page to link. */
export function jobLink(venue: Venue, label: string): string | undefined {
  return venue.kind === "github" && venue.jobUrl ? link(label, venue.jobUrl) : undefined;
}

export function stateLink(venue: Venue, label: string): string | undefined {
  const url = venue.stateCommit && urlOf(venue, `tree/${venue.stateCommit}`);
  return url && link(label, url);
}

const RETRY_COMMENTS = {
  bare: "comment `/ralph retry`",
  guidance: "comment `/ralph retry` followed by your guidance",
  usd: "comment `/ralph retry usd=N`",
};

const RETRY_FLAGS = {
  bare: "--retry",
  guidance: "--retry --guidance TEXT",
  usd: "--retry --usd N",
};

/** How to ask for a retry, as the end of a sentence. */
export function retry(venue: Venue, form: keyof typeof RETRY_FLAGS): string {
  return venue.kind === "github"
    ? RETRY_COMMENTS[form]
    : `run ${runCommand(venue, RETRY_FLAGS[form])}`;
}

/** The same for an update. */
export function update(venue: Venue): string {
  return venue.kind === "github"
    ? "comment `/ralph update`"
    : `run ${runCommand(venue, "--update")}`;
}

/** The same for allowing changes to these steering files. */
export function allow(venue: Venue, paths: string[]): string {
  if (venue.kind === "terminal") {
    return `run ${runCommand(venue, paths.map((path) => `--allow ${shellWord(path)}`).join(" "))}`;
  }
  const words = paths.map((path) => (/[\s,]/.test(path) ? `"${path}"` : path));
  return `comment ${code(`/ralph allow ${words.join(" ")}`, 4000)}`;
}

export function runCommand({ file = "FILE" }: Venue, flags = ""): string {
  return code(`ralph run ${shellWord(file)} ${flags}`, 4000);
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : shellQuote(text);
}

function urlOf({ kind, repoUrl }: Venue, path: string, suffix = ""): string | undefined {
  if (kind !== "github" || !repoUrl) return undefined;
  return `${repoUrl}/${path.split("/").map(urlEncoded).join("/")}${suffix}`;
}
