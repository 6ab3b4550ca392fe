import * as z from "zod";

/** `ci`: CI fails on the head. `conflicts`: the base has moved into conflict with it. */
export const CAUSES = ["ci", "conflicts"] as const;

/** What keeps a pull request from being merged, and on which of its commits. */
export const Trouble = z.object({ cause: z.enum(CAUSES), head: z.string() });
export type Trouble = z.infer<typeof Trouble>;
