// The combinations of a job's matrix.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { isMapping } from "../../contract/json.ts";
import type { Values } from "./expressions.ts";

/** GitHub's own limit. */
const MAX_LEGS = 256;

const Entries = z.array(z.record(z.string(), z.unknown())).max(MAX_LEGS).catch([]);
const Matrix = z.looseObject({ include: Entries, exclude: Entries });

/** Legs that try something unusual, and seldom run on an ordinary machine. */
const UNUSUAL =
  /nightly|beta|alpha|canary|head\b|\b(?:dev|rc|tip|next|min\w*)\b|lowest|pypy|jruby|truffle|graal|\dt"|valgrind|san(?:itiz|\b)|musl|wasm|aarch|\barm|i686/i;

/** `matrix` is filled already. The usual legs come first. */
export function legsOf(matrix: unknown): Values[] {
  if (matrix === undefined) return [{}];
  const { data } = Matrix.safeParse(matrix);
  if (!data) return [];
  const { include, exclude, ...axes } = data;

  const own = productOf(axes).filter((leg) => !exclude.some((entry) => matches(leg, entry)));
  const added: Values[] = [];
  for (const entry of include) {
    const onAxes = Object.fromEntries(Object.entries(entry).filter(([key]) => key in axes));
    const extended = own.filter((leg) => matches(leg, onAxes));
    for (const leg of extended) Object.assign(leg, entry);
    if (extended.length === 0) added.push(entry);
  }

  const legs = [...own, ...added];
  const unusual = legs.filter((leg) => UNUSUAL.test(JSON.stringify(Object.values(leg))));
  return [...legs.filter((leg) => !unusual.includes(leg)), ...unusual];
}

function productOf(axes: Values): Values[] {
  let legs: Values[] = Object.keys(axes).length > 0 ? [{}] : [];
  for (const [key, axis] of Object.entries(axes)) {
    // An axis that an earlier job computes is one unknown value.
    const values = [axis].flat().slice(0, MAX_LEGS);
    const kept = legs.slice(0, MAX_LEGS / values.length);
    legs = kept.flatMap((leg) => values.map((value) => ({ ...leg, [key]: value })));
  }
  return legs;
}

/** A mapping matches when the keys that it has do. */
function matches(value: unknown, wanted: unknown): boolean {
  if (!isMapping(value) || !isMapping(wanted)) return isDeepStrictEqual(value, wanted);
  return Object.entries(wanted).every(([key, item]) => matches(value[key], item));
}
