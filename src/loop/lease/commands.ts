// What each command does to a run's state.
import { isDeepStrictEqual } from "node:util";
import { grantsFor, objectionToAllowing, plainPath } from "../../contract/grant.ts";
import type { Question } from "../../contract/question.ts";
import { openQuestions, type State } from "../../contract/state.ts";
import { objectionToUnasked } from "../../contract/unasked.ts";
import type { Command, Job } from "../host.ts";
import { openUnfinished } from "../machine/status.ts";
import { asksForTheFix, startReproducing } from "../reproduce/commands.ts";

const NO_BRANCH = "There is no branch to update yet. A retry starts from the newest base.";

export function isHandled({ handled }: State, { id }: Command): boolean {
  return id !== undefined && handled.includes(id);
}

export function isNewText(state: State, { issue }: Command): boolean {
  return issue !== undefined && !isDeepStrictEqual(issue, state.issue);
}

/** Removes secrets, since what people write ends up in prompts and in the stored state. */
export function redacted({ secrets }: Job, command: Command): Command {
  return JSON.parse(secrets.redact(JSON.stringify(command)));
}

/**
 * Applies the command to the state, or gives the reason why not. Either way it counts as handled.
 */
export function obey(state: State, command: Command): string | undefined {
  if (command.id !== undefined) state.handled.push(command.id);
  const { issue, approvedAt } = command;
  if (Date.parse(approvedAt ?? "") < Date.parse(state.approvedAt ?? "")) {
    return "That request is out of date: the issue has been approved again since.";
  }
  // The job may end in an error before it gets as far as asking again.
  if (state.brainstorm?.confirmed !== false) state.unanswered = openQuestions(state);
  const refusal = apply(state, command);
  if (refusal) return refusal;
  if (issue) Object.assign(state, { issue, approvedAt });
  if (asksForTheFix(state, command)) state.reproducing = undefined;
  return undefined;
}

function apply(state: State, command: Command): string | undefined {
  const isHandedOver = state.ending?.awaits === "next-job";
  // A retry that leaves an update's question unanswered goes on from the old base.
  const isBlocked = state.ending?.outcome === "blocked";
  switch (command.kind) {
    case "resume":
      return isNewText(state, command) || asksForTheFix(state, command)
        ? startRound(state)
        : undefined;
    case "retry":
      if (isBlocked && !command.guidance && !command.allow) state.updating = undefined;
      return retry(state, command);
    case "reproduce":
      return startReproducing(state, command) ?? retry(state, { ...command, kind: "retry" });
    case "update":
      if (!state.head && !state.guest) return NO_BRANCH;
      state.updating = true;
      return retry(state, { ...command, kind: "retry" });
    case "keep-green":
      return keepGreen(state, command);
    case "brainstorm":
      state.brainstorm = { restatement: "", turns: [], confirmed: false };
      return startRound(state);
    case "answer":
      return answer(state, command.text.trim());
    case "go":
      if (state.brainstorm?.confirmed !== false) return "No brief is waiting to be confirmed.";
      state.brainstorm = { ...state.brainstorm, open: undefined, confirmed: true };
      return startRound(state);
    case "stop":
      state.stopped = true;
      if (state.lease || isHandedOver) return undefined;
      return `Nothing is running.${state.head ? " Ralph will start nothing here unasked." : ""}`;
    case "continue":
      return isHandedOver ? undefined : "The run was not handed to a new job.";
  }
}

function retry(state: State, command: Extract<Command, { kind: "retry" }>): string | undefined {
  const paths = command.allow?.map(plainPath) ?? [];
  const objection = paths.map(objectionToAllowing).find(Boolean);
  if (objection) return objection;
  if (paths.length > 0) {
    const shown = state.unanswered.flatMap(({ question }) => question.allow ?? []);
    const { grants = [] } = state;
    state.grants = [...grants, ...grantsFor(paths, shown, grants)];
  }

  const guidance = command.guidance?.trim();
  if (guidance) guide(state, guidance);
  const known = new Set(state.feedback.map(({ id }) => id));
  state.feedback.push(...(command.feedback ?? []).filter(({ id }) => !known.has(id)));
  state.usdCap = command.usd ?? state.usdCap;
  return startRound(state);
}

function keepGreen(
  state: State,
  { cause, head, feedback, bot }: Extract<Command, { kind: "keep-green" }>,
): string | undefined {
  state.bot ??= bot;
  const objection = objectionToUnasked(state, { cause, head });
  if (objection) return objection.reason;

  retry(state, { kind: "retry", feedback });
  state.updating = cause === "conflicts" || undefined;
  state.unasked.push({ cause, head, round: state.round });
  return undefined;
}

function answer(state: State, text: string): string | undefined {
  if (!text) return "An answer needs an option's number, or words.";
  const talk = state.brainstorm?.confirmed === false ? state.brainstorm : undefined;
  const question = talk ? talk.open : state.unanswered[0]?.question;
  const [, number] = /^(?:option\s*|#)?(\d+)[.)]?$/i.exec(text) ?? [];
  // In a brainstorm, words with no question are a change to the brief.
  if (!question && (number || !talk)) return "No question is open.";

  const isChoice = number && question?.options.length;
  const chosen = isChoice ? question.options[Number(number) - 1] : text;
  if (chosen === undefined) {
    return `There is no option ${number}. To answer with the number itself, put it in a sentence.`;
  }

  if (talk) {
    talk.turns.push({ question, answer: chosen });
    talk.open = undefined;
  } else {
    guide(state, exchange(question, chosen));
    state.unanswered.shift();
  }
  return startRound(state);
}

/** The maintainer has read the last report, so what it said was passed over need not be said again. */
function guide(state: State, guidance: string): void {
  state.guidance.push(guidance);
  if (state.lease) return;
  state.warnings = [];
  for (const item of state.feedback.filter(({ declined }) => declined)) item.isOutdated = true;
}

/** A question with its answer, as guidance. */
export function exchange(question: Question | undefined, answer: string): string {
  if (!question) return answer;
  const options = question.options.map((option, i) => `\n${i + 1}. ${option}`).join("");
  return `Question: ${question.decision || question.rule}${options}\nAnswer: ${answer}`;
}

/** Fresh attempts and time. Money is never refilled. */
function startRound(state: State): undefined {
  state.round += 1;
  state.stopped = undefined;
  state.handovers = 0;
  state.spent.msThisRound = 0;
  openUnfinished(state);
  return undefined;
}
