// Workflows of a repository's own CI, for the tests of what Ralph reads from them.
import { stringify } from "yaml";

export const CI = ".github/workflows/ci.yml";

/** `${{ source }}` */
export const expr = (source) => `\${{ ${source} }}`;

/** A workflow with one job, called test. A step that is text is a script. */
export function workflow(steps, job = {}, rest = {}) {
  const entries = steps.map((step) => (typeof step === "string" ? { run: step } : step));
  const test = { "runs-on": "ubuntu-latest", steps: entries, ...job };
  return stringify({ on: "pull_request", jobs: { test }, ...rest });
}

export const WITH_POSTGRES = workflow(
  [
    { uses: "actions/checkout@v5" },
    { uses: "actions/setup-node@v5", with: { "node-version-file": ".nvmrc" } },
    { run: "sh qa/all.sh", env: { PGPORT: expr("job.services.db.ports[5432]") } },
  ],
  {
    services: {
      db: {
        image: "postgres:17",
        env: { POSTGRES_PASSWORD: "a: b", LICENSE: expr("secrets.LICENSE") },
        ports: ["5432/tcp"],
        options: '--health-cmd "pg_isready" --health-interval 10s\n',
      },
    },
    env: {
      PGHOST: "localhost",
      PGPASSWORD: "a: b",
      NODE_OPTIONS: "--no-warnings",
      TOKEN: expr("secrets.TOKEN"),
    },
  },
);
