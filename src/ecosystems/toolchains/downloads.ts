// Installs a toolchain into a command's home folder, with its ecosystem's own installer.
import semver from "semver";
import { shellQuote } from "../../contract/shell.ts";
import { isOnPath } from "./managers.ts";
import { lowestIn } from "./ranges.ts";
import type { Request } from "./requests.ts";
import { rangeIn, type Selection } from "./select.ts";

interface Download {
  installer: string;
  /** Links the programs into ~/.local/bin, which is ahead of the machine's on PATH. */
  command: string;
}

const RUST_TOOLCHAIN = /^(1\.\d+(\.\d+)?|(stable|beta|nightly)(-\d{4}-\d\d-\d\d)?)$/;

/** The first Go that can download another. */
const GO_WITH_DOWNLOADS = "1.21.0";

/** Undefined if no installer on this machine can get `version`. */
export function downloadOf(
  request: Request,
  version: string,
  selection: Selection,
): Download | undefined {
  if (request.tool === "go") return withGo(selection);
  if (request.tool === "rust") return withRustup(version, request.options ?? []);
  return request.tool === "python" ? withUv(version) : undefined;
}

/** Like Go itself, it never downloads an older one: the newer builds the same code. */
function withGo({ used, asked }: Selection): Download | undefined {
  const [needed] = asked.flatMap((one) => lowestIn(rangeIn(one)) ?? []).sort(semver.rcompare);
  if (!needed || !used?.version) return undefined;
  if (semver.lt(used.version, GO_WITH_DOWNLOADS) || semver.lte(needed, used.version)) return;
  const find = `root=$(GOTOOLCHAIN=go${needed} go env GOROOT)`;
  return { installer: "the go command", command: linking(find, '"$root"/bin/*') };
}

function withRustup(version: string, options: string[]): Download | undefined {
  if (!RUST_TOOLCHAIN.test(version) || !isOnPath("rustup")) return undefined;
  const parts = ["--component=clippy,rustfmt", ...options.map(shellQuote)].join(" ");
  const install = [
    // The machine's own folder is read-only.
    'export RUSTUP_HOME="$HOME/.rustup"',
    `rustup toolchain install ${version} --no-self-update --profile=minimal ${parts}`,
    `rustc=$(rustup which --toolchain ${version} rustc)`,
  ];
  return { installer: "rustup", command: linking(install.join(" && "), '"$(dirname "$rustc")"/*') };
}

function withUv(version: string): Download | undefined {
  if (!/^3\.\d+(\.\d+)?$/.test(version) || !isOnPath("uv")) return undefined;
  const install = [
    `uv python install ${version}`,
    `python=$(uv python find --python-preference only-managed ${version})`,
  ];
  const programs = '"$(dirname "$python")"/python*';
  return { installer: "uv", command: linking(install.join(" && "), programs) };
}

/** It runs outside the checkout, so that no file there can steer the installer. */
function linking(install: string, programs: string): string {
  const bin = '"$HOME/.local/bin"';
  return `(cd / && ${install} && mkdir -p ${bin} && ln -sf ${programs} ${bin})`;
}
