// What doctor, the report and errors say of a toolchain.
import semver from "semver";
import { oneLine } from "../../contract/text.ts";
import type { Installation } from "./installations.ts";
import { lowestIn, rangeOf } from "./ranges.ts";
import type { Request } from "./requests.ts";
import { releaseOf, TOOLS } from "./tools.ts";

const PLAIN_VERSION = /^\d+(\.\d+){0,2}$/;
/** Safe in a step's YAML and in its shell command. */
const PLAIN_NAME = /^\w[\w.+-]{0,40}$|^lts\/[\w*-]{1,20}$/;

/** One version that meets the request, as an installer or a `setup-*` step takes it. */
export function versionToInstall({ tool, versions }: Request): string {
  const lowest = (text: string): string => lowestIn(rangeOf(tool, text)) ?? "0.0.0";
  const [text = ""] = versions.toSorted((a, b) => semver.rcompare(lowest(a), lowest(b)));
  if (tool !== "java" && PLAIN_VERSION.test(text)) return text;
  if (lowest(text) !== "0.0.0") return releaseOf(tool, lowest(text));
  // What is left is a name, or a range with no lower end.
  return PLAIN_NAME.test(text)
    ? text
    : (semver.validRange(rangeOf(tool, text) ?? "?") ?? "VERSION");
}

export function usedInstead(request: Request, used: Installation): string {
  return `${asking(request)}, so Ralph uses ${nameOf(used)}.`;
}

export function usedNearest(request: Request, used: Installation): string {
  return `${asking(request)}. Ralph uses ${nameOf(used)}, another build of that release.`;
}

export function downloaded(request: Request, installer: string, used?: Installation): string {
  const fallback = used ? `, and uses ${nameOf(used)} if that fails` : "";
  const attempt = `Ralph tries to download it with ${installer} in each setup${fallback}.`;
  return `${asking(request)}, which is not installed. ${attempt} ${remedy(request)}`;
}

export function lacking(request: Request, used?: Installation): string {
  const instead = used ? `, so Ralph uses ${nameOf(used)}` : "";
  return `${asking(request)}, which is not installed${instead}. ${remedy(request)}`;
}

function asking({ tool, versions, range, from }: Request): string {
  const orNewer = range === `>=${versions[0]}` ? " or newer" : "";
  return `${from} asks for ${TOOLS[tool].title} ${oneLine(versions.join(" or "), 60)}${orNewer}`;
}

function remedy(request: Request): string {
  const step = TOOLS[request.tool].step(versionToInstall(request));
  return `To install it, add this step to Ralph's workflow, ahead of Ralph's own: ${step}`;
}

function nameOf({ version, name }: Installation): string | undefined {
  return version ?? name;
}
