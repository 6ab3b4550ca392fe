// Version managers: where they keep toolchains, and how to overrule them. Some read a repository's
// version file themselves, and refuse to start anything if they lack that version.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import { toolFolders } from "../../sandbox/environment.ts";
import { readToml } from "../folder.ts";
import type { ToolName } from "./tools.ts";

type Variables = Record<string, string>;

/** The variable that moves each one's folder, and its place in the home folder otherwise. */
const HOMES = {
  asdf: ["ASDF_DATA_DIR", ".asdf"],
  fnm: ["FNM_DIR", ".local/share/fnm"],
  mise: ["MISE_DATA_DIR", ".local/share/mise"],
  nodenv: ["NODENV_ROOT", ".nodenv"],
  nvm: ["NVM_DIR", ".nvm"],
  pyenv: ["PYENV_ROOT", ".pyenv"],
  rbenv: ["RBENV_ROOT", ".rbenv"],
  rustup: ["RUSTUP_HOME", ".rustup"],
  sdkman: ["SDKMAN_DIR", ".sdkman"],
  uv: ["UV_PYTHON_INSTALL_DIR", ".local/share/uv/python"],
  volta: ["VOLTA_HOME", ".volta"],
} as const;

type Manager = keyof typeof HOMES;

const WITH_SHIMS: Partial<Record<ToolName, Manager>> = {
  node: "nodenv",
  python: "pyenv",
  ruby: "rbenv",
};

const RustupSettings = z.object({ default_toolchain: z.string() });

export function homeOf(manager: Manager): string {
  const [variable, usual] = HOMES[manager];
  return process.env[variable] || join(homedir(), usual);
}

/** Makes the tool's manager start the first of `names` that it has, or else its default. */
export function overrule(tool: ToolName, names: string[]): Variables {
  if (tool === "rust") return overruleRustup(names[0]);
  const manager = WITH_SHIMS[tool];
  if (!manager || !toolFolders().includes(join(homeOf(manager), "shims"))) return {};

  const variable = `${manager.toUpperCase()}_VERSION`;
  const usual = process.env[variable] || textOf(join(homeOf(manager), "version")) || "system";
  const known = names.filter((name) => existsSync(join(homeOf(manager), "versions", name)));
  const versions = [...new Set([...known, ...usual.split(/[\s:]+/)])];
  // Only pyenv takes a list. With it, what was installed under the default still starts.
  return { [variable]: versions.slice(0, manager === "pyenv" ? undefined : 1).join(":") };
}

function overruleRustup(name: string | undefined): Variables {
  const settings = readToml(textOf(join(homeOf("rustup"), "settings.toml")));
  const usual =
    process.env.RUSTUP_TOOLCHAIN || RustupSettings.safeParse(settings).data?.default_toolchain;
  const toolchain = name ?? usual;
  return toolchain ? { RUSTUP_TOOLCHAIN: toolchain } : {};
}

export function isOnPath(program: string): boolean {
  return toolFolders().some((folder) => existsSync(join(folder, program)));
}

function textOf(file: string): string {
  return existsSync(file) ? readFileSync(file, "utf8").trim() : "";
}
