import type { Question } from "../contract/question.ts";
import type { Ending } from "../contract/state.ts";

/** Ends the whole run early. With no outcome of its own, the tasks decide which it is. */
export class Halt extends Error {
  readonly ending: Partial<Omit<Ending, "reason">>;

  constructor(reason: string, ending: Halt["ending"] = {}) {
    super(reason);
    this.ending = ending;
  }
}

/** GitHub refused a slice for its workflow files. An update may bring them into line. */
export class WorkflowsDiffer extends Halt {
  constructor(reason: string) {
    super(reason, { outcome: "error" });
  }
}

export function blocked(reason: string, question: Question): Halt {
  return new Halt(reason, { outcome: "blocked", question, awaits: "answer" });
}

export function paused(reason: string): Halt {
  return new Halt(reason, { outcome: "paused" });
}
