// A mutant is the head with one small fault planted in a changed line.
import * as z from "zod";

/** Those that say most about the tests come first. */
export const MutantKind = z.enum(["boundary", "condition", "statement", "constant"]);
export type MutantKind = z.infer<typeof MutantKind>;

/** A mutant that the tests did not catch. */
export const Survivor = z.object({
  kind: MutantKind,
  /** On the head, from 1. */
  line: z.int(),
  /** That line for people to read, without and with the fault. `after` is empty if it is dropped. */
  before: z.string(),
  after: z.string(),
});
export type Survivor = z.infer<typeof Survivor>;

export type PlacedSurvivor = Survivor & { path: string };

/** Those of all hunks, with the most telling first. */
export function survivorsIn(hunks: { path: string; survivors?: Survivor[] }[]): PlacedSurvivor[] {
  const rank = ({ kind }: Survivor): number => MutantKind.options.indexOf(kind);
  return hunks
    .flatMap(({ path, survivors = [] }) => survivors.map((survivor) => ({ ...survivor, path })))
    .sort((a, b) => rank(a) - rank(b));
}

export function diffOf({ before, after }: Survivor): string {
  return after ? `- ${before}\n+ ${after}` : `- ${before}`;
}
