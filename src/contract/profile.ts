// How good the work has to be: three answers, each of three tiers.
import * as z from "zod";
import { oneOf } from "./fields.ts";

const TIERS = {
  priority: ["working", "solid", "ship-ready"],
  audience: ["me", "team", "users"],
  lifespan: ["throwaway", "months", "long-lived"],
} as const;

export const Profile = z.strictObject({
  priority: oneOf(TIERS.priority).optional(),
  audience: oneOf(TIERS.audience).optional(),
  lifespan: oneOf(TIERS.lifespan).optional(),
});
export type Profile = z.infer<typeof Profile>;

/** Later profiles win. An answer that none gives is the middle one. */
export function completeProfile(...profiles: (Profile | undefined)[]): Required<Profile> {
  const middle = { priority: "solid", audience: "team", lifespan: "months" };
  return Object.assign(middle, ...profiles);
}

/** The highest tier among the answers, from 0. */
export function tierOf({ priority, audience, lifespan }: Required<Profile>): number {
  return Math.max(
    TIERS.priority.indexOf(priority),
    TIERS.audience.indexOf(audience),
    TIERS.lifespan.indexOf(lifespan),
  );
}
