import type { Command } from "../../loop/host.ts";
import type { Query, SlashCommand } from "../events/command.ts";
import { isQuery } from "../events/event.ts";
import { visibleText } from "./approved-text.ts";
import type { JobContext } from "./context.ts";
import { feedbackOn, type Occasion } from "./feedback.ts";

/** A slash command that changes the run, unlike `status`, `help` and `prove`. */
export type ControlCommand = Exclude<SlashCommand, Query | { kind: "prove" }>;

/** A command, and when it was given. */
export interface DatedCommand {
  at: string;
  command: Command;
}

export function isControlCommand(
  slashCommand: SlashCommand | undefined,
): slashCommand is ControlCommand {
  return slashCommand !== undefined && !isQuery(slashCommand) && slashCommand.kind !== "prove";
}

export async function commandOf(
  context: JobContext,
  slashCommand: ControlCommand,
  occasion: Occasion,
): Promise<Command> {
  switch (slashCommand.kind) {
    case "retry": {
      const guidance = visibleText(slashCommand.guidance ?? "") || undefined;
      const feedback = await feedbackOn(context, occasion, guidance !== undefined);
      return { ...slashCommand, guidance, feedback };
    }
    case "reproduce":
      return { ...slashCommand, guidance: visibleText(slashCommand.guidance ?? "") || undefined };
    case "answer":
      return { kind: "answer", text: visibleText(slashCommand.text) };
    case "stop":
      return { kind: "stop", reason: "Stopped by `/ralph stop`." };
    default:
      return slashCommand;
  }
}
