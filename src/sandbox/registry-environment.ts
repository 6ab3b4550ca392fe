// The variables with which the runner says how to reach package registries.

const REGISTRIES =
  /^((https?|no)_proxy|npm_config_registry|COREPACK_NPM_REGISTRY|PIP_INDEX_URL|GOPROXY)$/i;

/** What an installer needs besides. A URL with a password in it is a secret, and stays out. */
export function registryEnvironment(): Record<string, string> {
  const entries = Object.entries(process.env as Record<string, string>);
  return Object.fromEntries(
    entries.filter(([name, value]) => REGISTRIES.test(name) && !value.includes("@")),
  );
}
