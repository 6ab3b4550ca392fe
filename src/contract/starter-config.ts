// The config that `ralph init` writes. Each setting that is commented out works once its `#` is gone.
import { protecting } from "./recipe.ts";
import { yamlScalar } from "./yaml.ts";

export interface Starter {
  setup: string;
  checks: Record<string, string>;
  services?: number[];
  env?: string[];
}

/** `scripts` are the files that its checks start. */
export function starterConfig(inferred: Starter, scripts: string[] = []): string {
  const { services = [], env = [] } = inferred;
  const setup = inferred.setup ? `setup: ${yamlScalar(inferred.setup)}` : "# setup: make deps";
  const checks = Object.entries(protecting(inferred.checks, scripts)).map(([name, check]) =>
    typeof check === "string"
      ? `  ${name}: ${yamlScalar(check)}`
      : `  ${name}:\n    run: ${yamlScalar(check.run)}\n    protect: ${JSON.stringify(check.protect)}`,
  );

  return `# Ralph reads this file from the default branch. Every key is optional.

# Installs what the checks need. It has the network, and no secrets.
${setup}

# Every commit that Ralph makes must pass these. They have no network.
${checks.length > 0 ? ["checks:", ...checks].join("\n") : "# checks: { test: make test }"}

# What agents must leave alone, besides .github/, and what they must not even see.
# paths: { read-only: ["specs/**"], hidden: ["holdout/**"] }

# When a run stops. The attempts are for each task; the money is for the whole run.
# budget: { attempts: 6, time: 2h, usd: 10 }

# What agents and checks may reach: hosts, ports of the runner, and variables.
# network: [example.com]
${services.length > 0 ? `services: [${services.join(", ")}]` : "# services: [5432]"}
${env.length > 0 ? `env: [${env.map(yamlScalar).join(", ")}]` : "# env: [DATABASE_URL]"}

# Ask questions on the issue before starting.
# mode: brainstorm
`;
}
