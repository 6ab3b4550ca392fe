import { isBot } from "../model/accounts.js";
import { found, Refusal } from "../model/refusals.js";
import { WORKFLOW } from "../model/world.js";
import { ok, paged } from "./replies.js";

export const settings = {
  "GET /actions/permissions": forAdmins((world) => ok(world.settings.actionsPolicy)),

  "GET /actions/permissions/selected-actions": forAdmins((world) => {
    if (world.settings.actionsPolicy.allowed_actions !== "selected") {
      throw new Refusal(409, "Conflict");
    }
    return ok(world.settings.allowedActions);
  }),

  "GET /actions/permissions/workflow": forAdmins((world) =>
    ok({
      default_workflow_permissions: world.settings.defaultPermissions,
      can_approve_pull_request_reviews: world.settings.actionsMayOpenPulls,
    }),
  ),

  "GET /actions/secrets": forAdmins((world, call) => listSecrets(call, world.settings.secrets)),

  "GET /actions/organization-secrets": forAdmins((world, call) =>
    listSecrets(call, world.settings.organizationSecrets),
  ),

  "GET /actions/workflows/{workflow_id}"(world, { params, need }) {
    need("actions");
    const path = `.github/workflows/${params.workflow_id}`;
    return ok({ path, state: found(path === WORKFLOW && world.settings.workflowState) });
  },

  "GET /labels/{name}"(world, { params, need }) {
    need("issues");
    const isNamed = (name) => name.toLowerCase() === params.name.toLowerCase();
    return ok({ name: found(world.settings.labels.find(isNamed)) });
  },
};

/** No workflow can give its job's token the permissions "administration" and "secrets". */
function forAdmins(handle) {
  return (world, call) => {
    if (isBot(call.by)) throw new Refusal(403, "Resource not accessible by integration");
    return handle(world, call);
  };
}

function listSecrets(call, names) {
  const secrets = names.map((name) => ({ name }));
  return paged(call, secrets, (page) => ({ total_count: names.length, secrets: page }));
}
