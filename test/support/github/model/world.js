import { user } from "./accounts.js";

export const REPOSITORY = "acme/widgets";
export const WORKFLOW = ".github/workflows/ralph.yml";

const defaultSettings = () => ({
  /** Of bot tokens: "write", "read" or "none". A scope that is left out stays "write". */
  permissions: {
    contents: "write",
    issues: "write",
    "pull-requests": "write",
    checks: "write",
    actions: "write",
  },
  actionsMayOpenPulls: true,
  /** How many queries GitHub answers before it has worked out what can be merged. */
  unknownMergeability: 0,
  drafts: true,
  signedCommits: false,
  /** The types of rule that the API lists, by branch. Pushes are not held to them. */
  rules: {},
  mayBypassRules: false,
  /** Fields that replace the repository's own when it is read, such as `archived`. */
  repository: {},
  actionsPolicy: { enabled: true, allowed_actions: "all" },
  allowedActions: {},
  defaultPermissions: "read",
  workflowState: "active",
  labels: ["ralph"],
  secrets: [],
  organizationSecrets: [],
});

/** Everything that one fake GitHub remembers. */
export function createWorld({ dir, git, url, apiPrefix, defaultBranch, settings }) {
  const apiUrl = url + apiPrefix;
  // Real ids have outgrown 32 bits.
  let lastId = 3_000_000_000;
  return {
    dir,
    git,
    url,
    apiPrefix,
    apiUrl,
    graphqlUrl: `${apiUrl.replace(/\/v3$/, "")}/graphql`,
    repository: describeRepository({ url, apiUrl, defaultBranch }),
    settings: { ...defaultSettings(), ...settings },
    clock: createClock(),
    identify: (kind) => ({ id: ++lastId, node_id: `${kind}_kwDO${lastId.toString(36)}` }),
    app: { isInstalled: false, manifestCode: "one-time-code", grants: [] },
    tokens: new Map(),
    signed: new Set(),
    faults: new Set(),
    issues: [],
    commentsById: new Map(),
    pulls: [],
    checkRuns: [],
    statuses: [],
    /** Runs of the repository's other workflows. */
    ciRuns: [],
    jobLogs: new Map(),
    uploads: new Map(),
    runs: [],
    dispatches: [],
    requests: [],
    unknown: [],
  };
}

function describeRepository({ url, apiUrl, defaultBranch }) {
  return {
    id: 4242,
    node_id: "R_kgDO4242",
    name: "widgets",
    full_name: REPOSITORY,
    owner: user("acme"),
    private: true,
    visibility: "private",
    fork: false,
    archived: false,
    has_issues: true,
    default_branch: defaultBranch,
    url: `${apiUrl}/repos/${REPOSITORY}`,
    html_url: `${url}/${REPOSITORY}`,
    clone_url: `${url}/${REPOSITORY}.git`,
  };
}

/** GitHub tells time in whole seconds. Tests act faster than that, so this clock can skip ahead. */
function createClock() {
  let earliest = 0;
  const now = () => new Date(Math.max(Date.now(), earliest)).toISOString().replace(/\.\d+/, "");
  return {
    now,
    after(time) {
      earliest = Math.max(earliest, Date.parse(time) + 1000);
      return now();
    },
  };
}

/** A webhook event: later changes do not reach its payload. */
export function snapshotEvent(world, name, by, fields) {
  const payload = { ...fields, repository: world.repository, sender: user(by) };
  return { name, payload: structuredClone(payload) };
}
