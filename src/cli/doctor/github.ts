// `ralph doctor --online`: reads the settings on GitHub that would stop a run. It changes nothing.
import { branchOf } from "../../contract/refs.ts";
import { oneLine } from "../../contract/text.ts";
import { connect, type GitHub } from "../../github/api/client.ts";
import { ApiError, isRefusal, unless } from "../../github/api/errors.ts";
import { obstacleIn, requiresSignatures, rulesOf } from "../../github/api/rules.ts";
import { LABEL } from "../../github/events/event.ts";
import { issueRunName } from "../../github/run-name.ts";
import type { Local } from "../local.ts";
import { gitHubOf } from "../remotes.ts";
import { type Subject, tryActions, tryJobToken, trySecrets, tryWorkflowState } from "./actions.ts";
import type { Finding, Findings } from "./findings.ts";
import { readWorkflowNeeds } from "./workflow.ts";

type Repository = Awaited<ReturnType<GitHub["api"]["repos"]["get"]>>["data"];

const NO_TOKEN =
  'its settings were not read. Set GITHUB_TOKEN or GH_TOKEN, such as to the output of "gh auth token".';
const NO_REMOTE =
  'its settings were not read, since the remote "origin" is not on GitHub. For Enterprise Server, set GITHUB_API_URL.';

export async function tryGitHub(
  { origin, root }: Pick<Local, "origin" | "root">,
  findings: Findings,
): Promise<void> {
  const { apiUrl, token, repo } = gitHubOf(origin);
  if (!repo || !token) {
    findings.print("github", { status: "note", text: repo ? NO_TOKEN : NO_REMOTE });
    return;
  }
  findings.secrets.add(token);
  const { write: warn, signal } = findings;
  const api = connect({ apiUrl, token: async () => token, warn, signal });

  const repository = await api.repos.get(repo).then(({ data }) => data, notRead);
  if (!("full_name" in repository)) return findings.print("github", repository);
  findings.print("github", judgeRepository(repository));

  const subject = {
    api,
    // The remote may still have the name from before a transfer.
    repo: { owner: repository.owner.login, repo: repository.name },
    isOrganization: repository.owner.type === "Organization",
    needs: await readWorkflowNeeds(root),
  };
  const steps = {
    actions: tryActions,
    workflow: tryWorkflowState,
    "job token": tryJobToken,
    secrets: trySecrets,
    label: tryLabel,
    rules: () => tryRules(subject, repository.default_branch),
  };
  for (const [name, step] of Object.entries(steps)) {
    await findings.record(`github ${name}`, () => step(subject).catch(notRead));
  }
}

/** A setting that cannot be seen may well be right, so this is no failure. */
function notRead(error: unknown): Finding {
  if (!(error instanceof ApiError)) throw error;
  const { message } = error;
  if (!isRefusal(error, 403, 404)) return { status: "note", text: `not read. ${message}` };
  const text = `this token cannot see it. Try an administrator's. GitHub said: ${oneLine(error.said)}`;
  return { status: "note", text };
}

function judgeRepository(repository: Repository): Finding {
  const { full_name: name, archived, has_issues } = repository;
  if (archived) {
    return { status: "FAIL", text: `${name} is archived. Unarchive it under Settings > General.` };
  }
  const hasPulls = !("has_pull_requests" in repository && repository.has_pull_requests === false);
  const off = [...(has_issues ? [] : ["Issues"]), ...(hasPulls ? [] : ["Pull requests"])];
  if (off.length === 0) return { status: "ok", text: `${name} takes issues and pull requests` };
  const text = `in ${name}, turn on ${off.join(" and ")} under Settings > General > Features.`;
  return { status: "FAIL", text };
}

async function tryLabel({ api, repo }: GitHub): Promise<Finding> {
  return (await unless([404], api.issues.getLabel({ ...repo, name: LABEL })))
    ? { status: "ok", text: `${LABEL} exists` }
    : { status: "FAIL", text: `there is none named ${LABEL}. Run "gh label create ${LABEL}".` };
}

async function tryRules(subject: Subject, base: string): Promise<Finding> {
  const branch = branchOf(issueRunName(1));
  const own = await rulesOf(subject, branch);
  const obstacle = own.map(obstacleIn).find(Boolean);
  if (obstacle) {
    const text = `Ralph cannot push to ${branch}: a ruleset ${obstacle}. Under Settings > Rules, exclude ralph/* from it`;
    // GitHub tells only whether the token that asks may bypass a ruleset.
    return subject.needs?.hasOwnToken
      ? { status: "note", text: `${text}, unless the workflow's token may bypass it.` }
      : { status: "FAIL", text: `${text}.` };
  }
  if (requiresSignatures([...own, ...(await rulesOf(subject, base))])) {
    const text = `commits must be signed. GitHub signs Ralph's, unless "github-token" is a personal token.`;
    return { status: "note", text };
  }
  return { status: "ok", text: `no ruleset stops a push to ${branch}` };
}
