import type { Config } from "../../contract/config.ts";

type Variables = Record<string, string>;

const OFFLINE = {
  // `npx` of a missing tool would hang until the time limit.
  npm: { npm_config_offline: "true" },
  // `uv run` builds the project again in each new checkout, and would ask PyPI for the backend.
  uv: { UV_OFFLINE: "1" },
};

/** Tells package managers to use what setup downloaded, where the sandbox reaches no registry. */
export function offlineVariables({
  network,
  services,
}: Pick<Config, "network" | "services">): Variables {
  if (network.length > 0) return {};
  // A service may be an npm registry, as in tests that publish a package.
  return { ...OFFLINE.uv, ...(services.length === 0 && OFFLINE.npm) };
}
