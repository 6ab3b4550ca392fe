// Which of the machine's installations of one tool suits the repository best.
import semver from "semver";
import type { Installation } from "./installations.ts";
import { lowestIn, meansLatest, rangeOf } from "./ranges.ts";
import type { Request } from "./requests.ts";
import { releaseOf } from "./tools.ts";

export interface Selection {
  /** Undefined if the machine has none that could serve. */
  used?: Installation;
  /** The requests that count: the first pin, and then the limits. */
  asked: Request[];
  /** The first of them that `used` is nowhere near. */
  unmet?: Request;
  /** The first that it does not meet. With none unmet, it is another patch of that release. */
  inexact?: Request;
  /** The first that the default does not meet. */
  reason?: Request;
}

/** `requests` are in order of precedence. */
export function select(
  requests: Request[],
  defaults: Installation[],
  others: Installation[],
): Selection {
  const { pin, limits } = reconcile(requests);
  const isUsable = (one: Installation): boolean => Boolean(one.version) || isNamedBy(pin, one);
  const all = [...defaults, ...others.filter(isUsable).sort(newestFirst)];

  let suitable = all;
  for (const request of [...limits, ...(pin ? [pin] : [])]) {
    const exact = suitable.filter((one) => meets(request, one, all));
    const near = suitable.filter((one) => isNear(request, one));
    suitable = [exact, near].find((found) => found.length > 0) ?? suitable;
  }

  const isPinned = suitable.some((one) => pin && (meets(pin, one, all) || isNear(pin, one)));
  const used =
    suitable.find((one) => defaults.includes(one) || isNamedBy(pin, one)) ??
    (isPinned ? suitable[0] : nextAfter(defaults[0], suitable));
  const asked = [...(pin ? [pin] : []), ...limits];
  const failedBy = (one?: Installation): Request[] =>
    asked.filter((request) => !one || !meets(request, one, all));
  return {
    used,
    asked,
    unmet: failedBy(used).find((request) => !used || !isNear(request, used)),
    inexact: failedBy(used)[0],
    reason: failedBy(defaults[0])[0],
  };
}

/** Where a pin and a limit exclude each other, the one for the older version is out of date. */
function reconcile(requests: Request[]): { pin?: Request; limits: Request[] } {
  const limits = requests.filter((request) => request.isLimit && rangeIn(request));
  const pin = requests.find(({ isLimit }) => !isLimit);
  const pinned = pin && rangeIn(pin);
  if (!pinned) return { pin, limits };

  const agrees = (limit: Request): boolean => semver.intersects(pinned, rangeIn(limit) ?? "*");
  const isNewer = (limit: Request): boolean =>
    semver.gt(lowestIn(rangeIn(limit)) ?? "0.0.0", lowestIn(pinned) ?? "0.0.0");
  if (limits.some((limit) => !agrees(limit) && isNewer(limit))) return { limits };
  return { pin, limits: limits.filter(agrees) };
}

/** Undefined if it has a name among its versions. */
export function rangeIn({ tool, versions, range }: Request): string | undefined {
  const ranges = versions.map((text) => range ?? rangeOf(tool, text));
  return ranges.includes(undefined) ? undefined : ranges.join(" || ");
}

function meets(request: Request, one: Installation, all: Installation[]): boolean {
  if (isNamedBy(request, one)) return true;
  const { version } = one;
  // Whoever names a build knows that it suits their limits.
  if (!version) return Boolean(request.isLimit);
  return request.versions.some((text) => {
    const range = meansLatest(text)
      ? latestRelease(request, text, all)
      : (request.range ?? rangeOf(request.tool, text));
    return range !== undefined && semver.satisfies(version, range);
  });
}

function isNamedBy(request: Request | undefined, { name }: Installation): boolean {
  return request?.versions.some((text) => text === name) ?? false;
}

function isNear({ tool, versions, range }: Request, { version }: Installation): boolean {
  if (range || !version) return false;
  const patches = versions.flatMap((text) => semver.valid(rangeOf(tool, text) ?? "") ?? []);
  return patches.some((patch) => releaseOf(tool, patch) === releaseOf(tool, version));
}

/** The newest on this machine stands in for the newest that there is. */
function latestRelease({ tool }: Request, text: string, all: Installation[]): string {
  const named = all.find(({ name }) => name === text)?.version;
  if (named) return named;
  const versions = all.flatMap(({ version }) => version ?? []).sort(semver.rcompare);
  // Before Node 27, only even releases get long-term support.
  const isLts = (version: string): boolean =>
    semver.major(version) % 2 === 0 || semver.major(version) >= 27;
  const latest = tool === "node" && text.startsWith("lts") ? versions.find(isLts) : versions[0];
  return latest ? releaseOf(tool, latest) : "*";
}

/** The smallest step up from the default, since build tools lag behind the newest release. */
function nextAfter(
  usual: Installation | undefined,
  suitable: Installation[],
): Installation | undefined {
  const isNewer = (one: Installation): boolean => Boolean(usual && newestFirst(one, usual) < 0);
  return suitable.findLast(isNewer) ?? suitable[0];
}

function newestFirst(a: Installation, b: Installation): number {
  return semver.rcompare(a.version ?? "0.0.0", b.version ?? "0.0.0");
}
