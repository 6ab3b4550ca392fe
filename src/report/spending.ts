// Attempts, time and money.
import type { Attempt } from "../contract/attempt.ts";
import { capOf, type State } from "../contract/state.ts";
import { count, dollars, duration } from "../contract/text.ts";
import type { Section } from "./layout.ts";
import { code, present, row, tableHead, text } from "./markdown.ts";
import { jobLink, stateLink, type Venue } from "./venue.ts";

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

/** Shown when there is more than one to tell apart. */
export function modelsSection({ attempts }: State): Section {
  const worked = attempts.filter(
    ({ model, result, usd }) => model && (result !== "unspent" || usd),
  );
  const models = [...new Set(worked.map(({ model = "" }) => model))];
  const rowOf = (model: string): string => {
    const own = worked.filter((attempt) => attempt.model === model);
    const cost = own.reduce((sum, { usd }) => sum + usd, 0);
    return row(code(model), workOf(own), dollars(cost));
  };
  return {
    title: "Models",
    priority: "detail",
    folded: true,
    head: tableHead("Model", "Calls", "Cost"),
    entries: models.length > 1 ? models.map(rowOf) : [],
  };
}

/** As in "tester: 1 passed; worker: 2 failed, 1 passed". */
function workOf(attempts: Attempt[]): string {
  const roles = [...new Set(attempts.map(({ role }) => role))];
  const tallies = roles.map((role) => {
    const results = attempts.filter((one) => one.role === role).map(({ result }) => result);
    const counted = [...new Set(results)].map(
      (result) => `${results.filter((one) => one === result).length} ${result}`,
    );
    return `${role}: ${counted.join(", ")}`;
  });
  return tallies.join("; ");
}

export function attemptsSection(state: State): Section {
  const attempts = spentAttempts(state);
  const ifModels = (cell: string): string[] => (attempts.some(({ model }) => model) ? [cell] : []);
  return {
    title: "Every attempt",
    priority: "detail",
    folded: true,
    head: tableHead("Role", "Task", ...ifModels("Model"), "Result", "Time", "Cost"),
    entries: attempts.map(({ role, number, task, model = "", result, summary, ms, usd }) =>
      row(
        `${role} ${number}`,
        code(task),
        ...ifModels(code(model)),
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
