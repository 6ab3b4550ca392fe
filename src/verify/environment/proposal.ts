import type { Commands } from "../../ecosystems/ecosystem.ts";
import type { Opener } from "../project.ts";
import { unlessVacuous } from "./needs-source.ts";
import { scriptsStartedBy } from "./scripts.ts";
import { recipeOf } from "./survey.ts";
import { type TriedOut, tryOut } from "./try-out.ts";

/** Tries the commands that the setup agent gave. */
export async function tryProposal(opener: Opener, { setup, checks }: Commands): Promise<TriedOut> {
  const { survey, view } = opener;
  const files = await scriptsStartedBy([setup, ...Object.values(checks)], survey.root);
  const project = await opener.open(recipeOf(survey, { source: "agent", files, setup, checks }));
  return unlessVacuous(opener, await tryOut(project, view));
}
