// The settings under Settings > Actions, as `ralph doctor --online` judges them.
import { basename } from "node:path";
import { WORKFLOW_PATH } from "../../contract/workflow.ts";
import { type GitHub, PAGE } from "../../github/api/client.ts";
import { ALLOW_PULLS, unless } from "../../github/api/errors.ts";
import type { Finding } from "./findings.ts";
import type { WorkflowNeeds } from "./workflow.ts";

export interface Subject extends GitHub {
  /** Otherwise a person owns the repository. */
  isOrganization: boolean;
  needs: WorkflowNeeds | undefined;
}

interface AllowList {
  github_owned_allowed?: boolean;
  verified_allowed?: boolean;
  patterns_allowed?: string[];
}

const GENERAL = "Under Settings > Actions > General";

export async function tryActions(subject: Subject): Promise<Finding> {
  const { api, repo, needs, isOrganization } = subject;
  const { data: policy } = await api.actions.getGithubActionsPermissionsRepository(repo);
  if (!policy.enabled) return { status: "FAIL", text: `turned off. ${GENERAL}, allow them.` };

  const actions = needs?.actions ?? [];
  const unpinned = actions.filter((name) => !/@[0-9a-f]{40}$|\.ya?ml@/i.test(name));
  if (policy.sha_pinning_required && unpinned.length > 0) {
    const text = `each must be pinned. In the workflow, give ${unpinned.join(", ")} a full commit id.`;
    return { status: "FAIL", text };
  }
  if ((policy.allowed_actions ?? "all") === "all") return { status: "ok", text: "all may run" };

  const list: AllowList =
    policy.allowed_actions === "selected"
      ? (await api.actions.getAllowedActionsRepository(repo)).data
      : {};
  const refused = actions.filter((name) => !isAllowed(name, repo.owner, list));
  if (refused.length === 0) {
    return actions.length > 0
      ? { status: "ok", text: "those of the workflow may run" }
      : { status: "note", text: `only some may run. ${GENERAL}, make sure that Ralph is one.` };
  }
  const names = refused.join(", ");
  // The API tells neither which owners share an enterprise, nor which creators are verified.
  if (isOrganization || list.verified_allowed) {
    const text = `only some may run, and the list leaves out ${names}. ${GENERAL}, add it, unless it is allowed as your enterprise's or a verified creator's.`;
    return { status: "note", text };
  }
  return { status: "FAIL", text: `${names} may not run. ${GENERAL}, allow it.` };
}

function isAllowed(action: string, ownOwner: string, list: AllowList): boolean {
  const patterns = list.patterns_allowed ?? [];
  const blocking = patterns.filter((each) => each.startsWith("!")).map((each) => each.slice(1));
  if (blocking.some((pattern) => fits(action, pattern))) return false;
  const owners = [ownOwner, ...(list.github_owned_allowed ? ["actions", "github"] : [])];
  return [...owners.map((owner) => `${owner}/*`), ...patterns].some((each) => fits(action, each));
}

function fits(action: string, pattern: string): boolean {
  const literals = pattern.split(/\*+/).map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${literals.join(".*")}$`, "i").test(action);
}

export async function tryJobToken({ api, repo, needs }: Subject): Promise<Finding> {
  if (needs?.hasOwnToken) return { status: "ok", text: "Ralph uses another token" };
  const { data } = await api.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
  const remedies = [];
  // Despite its name, this field is the one box for creating and approving.
  if (!data.can_approve_pull_request_reviews) {
    remedies.push(`it may not open pull requests. ${ALLOW_PULLS}.`);
  }
  if (needs && !needs.setsPermissions && data.default_workflow_permissions === "read") {
    remedies.push('it may only read. Give the workflow the "permissions" of "ralph init".');
  }
  return remedies.length > 0
    ? { status: "FAIL", text: remedies.join(" Also, ") }
    : { status: "ok", text: "it may open pull requests" };
}

export async function tryWorkflowState({ api, repo }: Subject): Promise<Finding> {
  const workflow_id = basename(WORKFLOW_PATH);
  const found = await unless([404], api.actions.getWorkflow({ ...repo, workflow_id }));
  if (!found || found.data.state === "deleted") {
    return { status: "note", text: `not found. Push ${WORKFLOW_PATH} to the default branch.` };
  }
  return found.data.state === "active"
    ? { status: "ok", text: "enabled" }
    : { status: "FAIL", text: "disabled. Enable it in the Actions tab." };
}

export async function trySecrets({ api, repo, needs, isOrganization }: Subject): Promise<Finding> {
  if (!needs) return { status: "note", text: `not read, since ${WORKFLOW_PATH} is no workflow` };
  if (needs.secrets.length === 0) return { status: "ok", text: "the workflow needs none" };

  let missing = needs.secrets;
  const { listRepoSecrets, listRepoOrganizationSecrets } = api.actions;
  for (const list of [listRepoSecrets, ...(isOrganization ? [listRepoOrganizationSecrets] : [])]) {
    const secrets = await api.paginate(list, { ...repo, ...PAGE });
    missing = missing.filter((name) => !secrets.some((secret) => secret.name === name));
    if (missing.length === 0) return { status: "ok", text: `found ${needs.secrets.join(", ")}` };
  }
  const text = `the repository lacks ${missing.join(", ")}. Run "gh secret set ${missing[0]}"`;
  return needs.hasEnvironment
    ? { status: "note", text: `${text}, unless the job's environment has it.` }
    : { status: "FAIL", text: `${text}.` };
}
