// Runs setup and the refresh of lockfiles: the only commands that reach package registries.
import type { Place } from "../../agents/agent.ts";
import type { Config } from "../../contract/config.ts";
import type { Repository } from "../../git/repository.ts";
import type { Finished } from "../../sandbox/process.ts";
import { registryEnvironment } from "../../sandbox/registry-environment.ts";

export interface InstallerOptions {
  repo: Repository;
  base: string;
  config: Config;
  signal: AbortSignal;
}

export interface Install {
  command: string;
  /** Maintainers wrote the command and every file that it can read. */
  isTrusted: boolean;
}

export class Installer {
  private readonly options: InstallerOptions;

  constructor(options: InstallerOptions) {
    this.options = options;
  }

  async run(checkout: Place, { command }: Install): Promise<Finished> {
    const { npm_config_offline: _, ...env } = checkout.env;
    const finished = await checkout.run({
      argv: ["sh", "-c", command],
      env: { ...env, ...registryEnvironment() },
      timeoutMs: this.options.config.budget["check-timeout"],
      readable: [],
      online: true,
    });
    this.options.signal.throwIfAborted();
    return finished;
  }
}
