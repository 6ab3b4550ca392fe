// Runs setup and the refresh of lockfiles: the only commands that reach package registries.
import type { Place } from "../../agents/agent.ts";
import type { Config } from "../../contract/config.ts";
import { matcher } from "../../contract/globs.ts";
import { rootOf } from "../../ecosystems/folder.ts";
import { registriesIn, urlsIn } from "../../ecosystems/registries.ts";
import type { Repository } from "../../git/repository.ts";
import type { Finished } from "../../sandbox/process.ts";
import type { Traffic } from "../../sandbox/proxy.ts";
import { registryEnvironment, registrySettingsIn } from "../../sandbox/registry-environment.ts";
import { noSandbox, type Sandbox, type SandboxedCommand } from "../../sandbox/sandbox.ts";
import { reachOf, refusalOf, withoutRunner } from "./setup-network.ts";

export interface InstallerOptions {
  repo: Repository;
  base: string;
  config: Config;
  sandbox: Sandbox;
  signal: AbortSignal;
  /** Has this installer run the base's setup, if there is one to trust. */
  setUpBase(): Promise<void>;
}

export interface Install {
  command: string;
  /** Maintainers wrote the command and every file that it can read. */
  isTrusted: boolean;
}

export interface Installed extends Finished {
  /** What the limit on its network kept from it, with the remedy. */
  refusal?: string;
}

export interface Target extends Place {
  tree: string;
  /** `env` before Ralph tells package managers to stay offline. */
  onlineEnv: Record<string, string>;
}

type Access = Pick<SandboxedCommand, "hosts" | "ports" | "online" | "traffic">;

export class Installer {
  private readonly options: InstallerOptions;
  private readonly usedByBase = new Set<string>();
  /** By tree. When a lockfile's refresh is refused, setup fails later for want of that lockfile. */
  private readonly refused = new Map<string, Set<string>>();
  private baseSetup: Promise<unknown> | undefined;
  private configured: Promise<URL[]> | undefined;

  constructor(options: InstallerOptions) {
    this.options = options;
  }

  run(checkout: Target, { command, isTrusted }: Install): Promise<Installed> {
    if (this.options.sandbox === noSandbox) return this.execute(checkout, command, {});
    if (!isTrusted) return this.runLimited(checkout, command);
    const running = this.runTrusted(checkout, command);
    this.baseSetup ??= running;
    return running;
  }

  /** The proxy only takes notes here, so a program that ignores it works too. */
  private async runTrusted(checkout: Target, command: string): Promise<Installed> {
    const traffic: Traffic = { allowed: new Set(), refused: new Set() };
    const finished = await this.execute(checkout, command, { online: true, traffic });
    for (const address of await withoutRunner([...traffic.allowed])) this.usedByBase.add(address);
    return finished;
  }

  private async runLimited(checkout: Target, command: string): Promise<Installed> {
    this.baseSetup ??= this.options.setUpBase();
    this.configured ??= this.registriesOfBase();
    const [configured] = await Promise.all([this.configured, this.baseSetup]);
    const ofRunner = registrySettingsIn(environmentOf(checkout)).flatMap(urlsIn);
    const reach = reachOf([...configured, ...ofRunner], [...this.usedByBase]);

    const refused = new Set(this.refused.get(checkout.tree));
    const traffic: Traffic = { allowed: new Set(), refused };
    const finished = await this.execute(checkout, command, { ...reach, traffic });
    if (finished.exitCode === 0) return finished;
    this.refused.set(checkout.tree, refused);
    return { ...finished, refusal: refusalOf([...refused], finished.output) };
  }

  private async registriesOfBase(): Promise<URL[]> {
    const { repo, base, config } = this.options;
    return registriesIn(await rootOf(repo, base), matcher(config.paths.tests));
  }

  private async execute(checkout: Target, command: string, access: Access): Promise<Finished> {
    const finished = await checkout.run({
      argv: ["sh", "-c", command],
      env: environmentOf(checkout),
      timeoutMs: this.options.config.budget["check-timeout"],
      readable: [],
      ...access,
    });
    this.options.signal.throwIfAborted();
    return finished;
  }
}

function environmentOf(checkout: Target): Record<string, string> {
  return { ...checkout.onlineEnv, ...registryEnvironment() };
}
