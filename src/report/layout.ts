// Fits a text to a limit by leaving out whole entries, so that no markup is ever cut.
import { type Maybe, paragraphs, present } from "./markdown.ts";
import { jobLink, type Venue } from "./venue.ts";

/** GitHub's limit for a pull request's body. */
export const BODY_LIMIT = 65_536;

/** What goes first when there is no room comes first. */
const PRIORITIES = ["detail", "tasks", "checks", "warning", "question"] as const;

/** Every section may keep this many entries before any section has to go. */
const FEW_ENTRIES = 5;

export interface Section {
  /** Ralph's own words only: in a fold it is HTML. */
  title?: string;
  priority: (typeof PRIORITIES)[number];
  folded?: boolean;
  /** A paragraph above the entries. */
  lead?: string;
  /** The head of a table, when the entries are its rows. */
  head?: string;
  /** A section with no entries is not shown. */
  entries: Maybe[];
  /** The entries are paragraphs, rather than lines of one list or table. */
  spaced?: boolean;
}

/** Plain Markdown is never shortened. */
export type Part = Section | Maybe;

export function layOut(parts: Part[], venue: Venue, limit: number): string {
  const sections = parts.filter((part) => typeof part === "object");
  const shown = new Map(sections.map((section) => [section, present(section.entries).length]));
  const render = (): string[] =>
    present(
      parts.map((part) =>
        typeof part === "object" ? renderSection(part, shown.get(part) ?? 0, venue) : part,
      ),
    );

  const whole = paragraphs(...render());
  if (fits(whole, limit)) return whole;

  const shortened = (): string => paragraphs(...render().toSpliced(1, 0, shortenedNote(venue)));
  const leastFirst = PRIORITIES.flatMap((priority) =>
    sections.filter((section) => section.priority === priority).toReversed(),
  );
  for (const floor of [FEW_ENTRIES, 0]) {
    for (const section of leastFirst) {
      const now = shown.get(section) ?? 0;
      const fitsWith = (entries: number): boolean => {
        shown.set(section, entries);
        return fits(shortened(), limit);
      };
      if (fitsWith(largest(Math.min(floor, now), now, fitsWith))) return shortened();
    }
  }
  return shortened();
}

/** Counts bytes, which meets a limit in characters too: a job's summary is limited in bytes. */
function fits(markdown: string, limit: number): boolean {
  return Buffer.byteLength(markdown) <= limit;
}

/** The largest number up to `high` that passes, or else `low`. */
function largest(low: number, high: number, passes: (value: number) => boolean): number {
  if (low >= high) return low;
  const middle = Math.ceil((low + high) / 2);
  return passes(middle) ? largest(middle, high, passes) : largest(low, middle - 1, passes);
}

function renderSection(section: Section, shown: number, venue: Venue): string {
  if (shown === 0) return "";
  const { title, folded, lead, head, spaced } = section;
  const entries = present(section.entries);
  const body = paragraphs(
    lead,
    present([head, ...entries.slice(0, shown)]).join(spaced ? "\n\n" : "\n"),
    shown < entries.length && `_${entries.length - shown} more left out._`,
  );
  return folded && venue.kind === "github"
    ? paragraphs(`<details><summary>${title}</summary>`, body, "</details>")
    : paragraphs(title && `### ${title}`, body);
}

function shortenedNote(venue: Venue): string {
  const summary = jobLink(venue, "the job's summary");
  return `_This report was shortened to fit.${summary ? ` The whole is in ${summary}.` : ""}_`;
}
