// Plays a past commit with no model: its tests as the tester, and the rest as the worker.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Agent, Place, Reply } from "../../agents/agent.ts";
import { CONFIG_PATH } from "../../contract/config.ts";
import type { Repository } from "../../git/repository.ts";
import { changesBetween, emptyTree, withChanges } from "../../git/trees.ts";
import type { Project } from "../../verify/project.ts";
import { chooseCheck } from "./check.ts";
import type { Divided } from "./commits.ts";

const TASK = "replay";
const PLANNED = { id: TASK, title: "Replay", description: "Its part under .github/ too." };
export const NO_SUITE = `Ralph found no command that runs the tests. Add "checks" to ${CONFIG_PATH}.`;

export function replayAgent(project: Project, past: Divided): Agent {
  const { repo } = project;
  let check: string | undefined;

  return {
    name: "replay",
    modelFor: () => undefined,
    prepare: async () => {},

    async call({ env }, place): Promise<Reply> {
      if (env.RALPH_ROLE === "planner") return answer({ tasks: [PLANNED] });
      if (env.RALPH_TASK !== TASK) return answer({});

      if (env.RALPH_ROLE === "worker") await apply(repo, place, past.tests, past.tree);
      if (env.RALPH_ROLE !== "tester") return answer({});

      check ??= await chooseCheck(project, past);
      if (!check) return { kind: "failed", reason: NO_SUITE };
      await apply(repo, place, past.parent, past.tests);
      return answer({ check });
    },
  };
}

function answer(json: object): Reply {
  return { kind: "answered", text: `\`\`\`json\n${JSON.stringify(json)}\n\`\`\`` };
}

/** Git is shown only the files that change, so it leaves the rest of the checkout alone. */
async function apply(repo: Repository, place: Place, from: string, to: string): Promise<void> {
  const changes = await changesBetween(repo, from, to);
  const reversed = changes.map(({ path, before }) => ({ path, after: before }));
  const nothing = await emptyTree(repo);
  const at = { workTree: place.outside.checkout, index: join(repo.dir, `index-${randomUUID()}`) };
  await repo.git(["read-tree", await withChanges(repo, nothing, reversed)], at);
  await repo.git(["read-tree", "--reset", "-u", await withChanges(repo, nothing, changes)], at);
}
