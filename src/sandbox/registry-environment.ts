// The variables with which the runner says how to reach package registries.

type Variables = Record<string, string>;

// Each holds the address of a registry, or of several.
const ADDRESSES = [
  /^(npm_config_(.+:)?|COREPACK_NPM_|YARN_|BUN_CONFIG_)registry$/i,
  /^YARN_NPM_REGISTRY_SERVER$/,
  /^(PIP|UV)_(EXTRA_)?INDEX_URL$/,
  /^UV_(DEFAULT_INDEX|INDEX|PYTHON_INSTALL_MIRROR)$/,
  /^GO(PROXY|SUMDB)$/,
  /^(CARGO_REGISTRIES_\w+_INDEX|RUSTUP_DIST_SERVER)$/,
  /^MVNW_REPOURL$/,
  /^BUNDLE_MIRROR__/,
];

// With no sandbox, an installer uses the runner's proxy itself.
const SETTINGS = [/^(https?|no)_proxy$/i, /^(PIP_TRUSTED|UV_INSECURE)_HOST$/, /^GONOSUMDB$/];

/** What an installer needs besides. A URL with a password in it is a secret, and stays out. */
export function registryEnvironment(): Variables {
  const entries = named([...ADDRESSES, ...SETTINGS], process.env as Variables);
  return Object.fromEntries(entries.filter(([, value]) => !value.includes("@")));
}

/** The values of those variables that name registries. */
export function registrySettingsIn(env: Variables): string[] {
  return named(ADDRESSES, env).map(([, value]) => value);
}

function named(patterns: RegExp[], env: Variables): [string, string][] {
  return Object.entries(env).filter(([name]) => patterns.some((pattern) => pattern.test(name)));
}
