import { type Logger, levels, pino } from "pino";
import { RalphError } from "../contract/errors.ts";

export type { Logger };

/** One JSON object a line, on stdout. */
export function createLog(given: string | undefined): Logger {
  const level = given || "info";
  const known = [...Object.keys(levels.values), "silent"];
  if (!known.includes(level)) throw new RalphError(`LOG_LEVEL must be one of ${known.join(", ")}.`);

  // Probot's errors carry the whole delivery, and so what people wrote.
  const err = ({ name, message, stack }: Error): object => ({ type: name, message, stack });
  return pino({ level, serializers: { err } });
}
