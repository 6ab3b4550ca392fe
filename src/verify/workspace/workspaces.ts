// Gives each agent and check a throwaway checkout, with what setup installed.
import { randomUUID } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Config } from "../../contract/config.ts";
import { fingerprint } from "../../contract/digest.ts";
import { memoize } from "../../contract/memoize.ts";
import { isManifest } from "../../ecosystems/all.ts";
import type { Repository } from "../../git/repository.ts";
import { type Change, changesBetween } from "../../git/trees.ts";
import { cleanEnvironment } from "../../sandbox/environment.ts";
import { removeFolder } from "../../sandbox/folders.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Environment } from "../environment/environment.ts";
import type { Scope } from "../scope/scope.ts";
import { Installer, type Target } from "./installer.ts";
import { offlineVariables } from "./offline.ts";
import { findShadow } from "./shadows.ts";
import type { Visible } from "./visible.ts";
import { type Template, Workspace } from "./workspace.ts";

export interface View {
  tree: string;
  /** The commit of the branch that the tree builds on. */
  parent: string;
  /** Runs setup on this very tree, and reuses nothing. */
  fresh?: boolean;
  /** Reuses only a setup that ran on this very tree, and not one of another commit's. */
  exact?: boolean;
  /** Runs no setup at all. */
  bare?: boolean;
  /** A check's declared inputs may stand for the tree. Only where a last pass follows. */
  mayReuse?: boolean;
}

export interface Edits {
  changes: Change[];
  /** New paths that are no part of those, since git ignores them. */
  ignored: string[];
}

export interface Checkout extends Target {
  /** What has changed since the tree was checked out. */
  edits(): Promise<Edits>;
  modifiedFiles(watched?: string[]): Promise<string[]>;
}

/**
 * Checks the tree out afresh, and discards the last checkout. The purpose decides what it holds:
 * - `check`: what setup installs for this tree. Throws `SetupFailed` if setup fails.
 * - `hidden`: the same, and the hidden paths too.
 * - `agent`: like `check`, but falls back on the parent commit's packages if setup fails.
 * - `reader`: whatever setup has already installed. It never starts setup.
 * - `bare`: nothing installed.
 */
export type CheckOut = (
  purpose: "agent" | "reader" | "bare" | "check" | "hidden",
) => Promise<Checkout>;

export class SetupFailed extends Error {
  readonly log: string;

  constructor(message: string, log = "") {
    super(message);
    this.log = log;
  }
}

/** For a `catch`, where a tree that cannot be set up simply shows nothing. */
export function ignoreSetupFailure(error: unknown): undefined {
  if (!(error instanceof SetupFailed)) throw error;
}

export interface WorkspacesOptions {
  repo: Repository;
  folder: string;
  base: string;
  config: Config;
  sandbox: Sandbox;
  visible: Visible;
  environment: Environment;
  scope: Pick<Scope, "isSteering">;
  signal: AbortSignal;
  say?(line: string): void;
}

export class Workspaces {
  readonly installer: Installer;
  private readonly options: WorkspacesOptions;
  private readonly idle: Workspace[] = [];
  /** Only setups that ran on a commit of the branch are shared: unchecked work is not trusted. */
  private readonly shared = new Map<string, Promise<Template>>();
  private readonly commands = new Map<string, Promise<string>>();

  constructor(options: WorkspacesOptions) {
    this.options = options;
    this.installer = new Installer({ ...options, setUpBase: () => this.setUpBase() });
  }

  /** Trees with the same manifests have the same setup. */
  async setupFor(tree: string): Promise<string> {
    const key = await this.manifestsOf(tree);
    const command = this.commands.get(key) ?? this.options.environment.setupFor(tree);
    this.commands.set(key, command);
    return command;
  }

  /** A steering file, such as a Makefile, may bear on setup as a manifest does. */
  private readonly manifestsOf = memoize(async (treeish: string): Promise<string> => {
    const { repo, base, scope } = this.options;
    const changes = await changesBetween(repo, base, treeish);
    return fingerprint(changes.filter(({ path }) => isManifest(path) || scope.isSteering(path)));
  });

  async use<Result>(view: View, work: (checkOut: CheckOut) => Promise<Result>): Promise<Result> {
    const { repo, visible } = this.options;
    const workspace =
      this.idle.pop() ?? new Workspace(repo, visible.history, await this.newPath("workspaces"));
    let own: Promise<Template> | undefined;

    const template = async (): Promise<Template> => {
      const isAlike = (await this.manifestsOf(view.tree)) === (await this.manifestsOf(view.parent));
      const shared =
        isAlike && !view.fresh ? await this.sharedSetup(workspace, view.parent) : undefined;
      if (shared && (!view.exact || shared.tree === (await visible.tree(view.tree)))) return shared;
      own ??= this.setUp(workspace, view);
      return this.rejectShadowing(workspace, view, await own);
    };
    const checkOut: CheckOut = async (purpose) => {
      if (purpose === "bare" || view.bare) return this.load(workspace, undefined, view, false);
      if (purpose === "reader") {
        return this.load(workspace, await this.existingSetup(workspace, view), view, false);
      }
      if (purpose !== "agent") {
        return this.load(workspace, await template(), view, purpose === "hidden");
      }
      const best =
        (await unlessSetupFails(template())) ?? (await this.sharedSetup(workspace, view.parent));
      return this.load(workspace, best, view, false);
    };

    let failure: unknown;
    try {
      return await work(checkOut);
    } catch (error) {
      failure = error;
      throw error;
    } finally {
      await workspace.release(failure);
      await own?.then(({ root }) => removeFolder(root)).catch(() => {});
      this.idle.push(workspace);
    }
  }

  /** Afresh, since the shared setup for the base's manifests may be the one that waits for this. */
  private async setUpBase(): Promise<void> {
    const { repo, base, environment } = this.options;
    if (!environment.isSetupTrusted) return;
    const view = { tree: await repo.treeOf(base), parent: base, fresh: true };
    if (!(await this.setupFor(view.tree)) && environment.toolchains.install.length === 0) return;
    await unlessSetupFails(this.use(view, (checkOut) => checkOut("check")));
  }

  /** The result of setup on a commit of the branch, or undefined if setup fails there. */
  private async sharedSetup(workspace: Workspace, parent: string): Promise<Template | undefined> {
    const key = await this.keyOf(workspace, parent);
    const tree = await this.options.repo.treeOf(parent);
    const building = this.shared.get(key) ?? this.setUp(workspace, { tree, parent });
    this.shared.set(key, building);
    return unlessSetupFails(building);
  }

  private async existingSetup(
    workspace: Workspace,
    { parent }: View,
  ): Promise<Template | undefined> {
    const building = this.shared.get(await this.keyOf(workspace, parent));
    return building && unlessSetupFails(building);
  }

  /** What setup wrote holds only for the path where it ran, and for the manifests that it read. */
  private async keyOf(workspace: Workspace, parent: string): Promise<string> {
    return `${this.options.sandbox.inside(workspace.root).checkout} ${await this.manifestsOf(parent)}`;
  }

  private async rejectShadowing(
    workspace: Workspace,
    view: View,
    built: Template,
  ): Promise<Template> {
    const { repo, base } = this.options;
    if (view.tree === (await repo.treeOf(view.parent))) return built;
    const trusted =
      (await this.sharedSetup(workspace, view.parent)) ?? (await this.sharedSetup(workspace, base));
    const shadow = trusted && (await findShadow(trusted, built));
    if (!shadow) return built;
    throw new SetupFailed(
      `After this change, setup puts something else in the place of ${shadow}.`,
    );
  }

  private async setUp(workspace: Workspace, view: View): Promise<Template> {
    const { repo, base, environment } = this.options;
    const command = await this.setupFor(view.tree);
    const isTrusted = environment.isSetupTrusted && view.tree === (await repo.treeOf(base));
    const checkout = await this.load(workspace, undefined, view, false);
    // What installs a toolchain depends on the machine, so it is in no record of the setup.
    const script = [...environment.toolchains.install, command].filter(Boolean).join("\n");
    if (script) {
      this.options.say?.("Running setup");
      const { exitCode, killed, output, refusal } = await this.installer.run(checkout, {
        command: script,
        isTrusted,
      });
      const ending = killed ?? `exited with code ${exitCode}`;
      const message = [`Setup (${command}) ${ending}.`, refusal].filter(Boolean).join(" ");
      if (killed || exitCode !== 0) throw new SetupFailed(message, output);
    }
    return workspace.saveAsTemplate(await this.newPath("setups"));
  }

  private async load(
    workspace: Workspace,
    template: Template | undefined,
    view: View,
    whole: boolean,
  ): Promise<Checkout> {
    const { repo, config, sandbox, visible, environment, signal } = this.options;
    const { toolchains } = environment;
    const tree = whole ? view.tree : await visible.tree(view.tree);
    await workspace.load({ template, tree, head: await visible.commit(view.parent) });

    const inside = sandbox.inside(workspace.root);
    const onlineEnv = {
      ...environment.recipe.variables,
      ...cleanEnvironment(inside, config.env, toolchains.path),
      ...toolchains.variables,
    };
    return {
      tree: view.tree,
      inside,
      outside: workspace.folders,
      onlineEnv,
      env: { ...onlineEnv, ...(sandbox.name !== "none" && offlineVariables(config)) },
      run: (command) => {
        const readable = [...command.readable, ...toolchains.readable, visible.history.objects];
        return workspace.run(() =>
          sandbox.run({ ...command, readable, root: workspace.root, signal }),
        );
      },
      async edits(): Promise<Edits> {
        const { tree: now, ignored } = await workspace.snapshot();
        return { changes: await changesBetween(repo, tree, now), ignored };
      },
      modifiedFiles: (watched) => workspace.modifiedFiles(watched),
    };
  }

  private async newPath(kind: string): Promise<string> {
    await mkdir(join(this.options.folder, kind), { recursive: true });
    return join(this.options.folder, kind, randomUUID().slice(0, 8));
  }
}

function unlessSetupFails<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error) => (error instanceof SetupFailed ? undefined : Promise.reject(error)));
}
