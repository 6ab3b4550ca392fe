// Attempts, time and money.
import type { Attempt } from "../contract/attempt.ts";
import type { State } from "../contract/state.ts";
import { count, dollars, duration } from "../contract/text.ts";
import type { Section } from "./layout.ts";
import { code, present, row, tableHead, text } from "./markdown.ts";
import { jobLink, stateLink, type Venue } from "./venue.ts";

export function capOf(state: State): number | undefined {
  return state.usdCap ?? state.terms?.usd;
}

export function footer(state: State, venue: Venue): string {
  const { spent, terms } = state;
  const cap = capOf(state);
  const attempts = spentAttempts(state).filter(({ role, isFree }) => role === "worker" && !isFree);
  return present([
    count(attempts.length, "worker attempt"),
    duration(spent.ms),
    dollars(spent.usd) + (cap === undefined ? "" : ` of ${dollars(cap)}`),
    terms && `agent ${code(terms.agent)}`,
    jobLink(venue, "job log"),
    stateLink(venue, "evidence"),
  ]).join(" · ");
}

export function attemptsSection(state: State): Section {
  return {
    title: "Every attempt",
    priority: "detail",
    folded: true,
    head: tableHead("Role", "Task", "Result", "Time", "Cost"),
    entries: spentAttempts(state).map(({ role, number, task, result, summary, ms, usd }) =>
      row(
        `${role} ${number}`,
        code(task),
        present([result, text(summary, 160)]).join(": "),
        duration(ms),
        dollars(usd),
      ),
    ),
  };
}

function spentAttempts({ attempts }: State): Attempt[] {
  return attempts.filter(({ result }) => result !== "unspent");
}
