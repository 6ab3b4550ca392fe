import * as z from "zod";
import { Grant } from "./grant.ts";

/** What a person must decide before work can go on. */
export const Question = z.object({
  rule: z.string().default(""),
  source: z.string().default(""),
  options: z.array(z.string()).default([]),
  decision: z.string().default(""),
  /** The steering files that it asks leave to change, and the change if there is one yet. */
  allow: z.array(Grant).optional(),
  diff: z.string().optional(),
});
export type Question = z.infer<typeof Question>;
