// The ways in which work ends early. They are thrown from deep inside a task, and caught in one place.
import type { Ending, Question } from "../contract/state.ts";

/** Ends the run. With no outcome of its own, the tasks decide which it is. */
export class Halt extends Error {
  readonly ending: Partial<Omit<Ending, "reason">>;

  constructor(reason: string, ending: Halt["ending"] = {}) {
    super(reason);
    this.ending = ending;
  }
}

/** A person must decide something. Within a task, it ends only that task. */
export class Blocked extends Halt {
  constructor(reason: string, question: Question) {
    super(reason, { outcome: "blocked", question, awaits: "answer" });
  }
}

/** Fails one task. */
export class GaveUp extends Error {}
