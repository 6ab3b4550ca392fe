import type { Order } from "../../loop/host.ts";
import type { Pull } from "../api/pulls.ts";
import type { Command, Query } from "../events/command.ts";
import { isQuery } from "../events/event.ts";
import { visibleText } from "./approved-text.ts";
import { feedbackOn } from "./feedback.ts";
import type { Site } from "./site.ts";

/** A command that is for the loop. */
export type Steering = Exclude<Command, Query>;

/** An order, and when it was given. */
export interface Dated {
  at: string;
  order: Order;
}

export function isSteering(command: Command | undefined): command is Steering {
  return command !== undefined && !isQuery(command);
}

export async function orderOf(
  { github, isWriter }: Site,
  command: Steering,
  pull: Pull | undefined,
): Promise<Order> {
  switch (command.kind) {
    case "retry": {
      const guidance = visibleText(command.guidance ?? "") || undefined;
      const feedback = pull && (await feedbackOn(github, isWriter, pull));
      return { ...command, guidance, feedback };
    }
    case "answer":
      return { kind: "answer", text: visibleText(command.text) };
    case "stop":
      return { kind: "stop", reason: "Stopped by `/ralph stop`." };
    default:
      return command;
  }
}
