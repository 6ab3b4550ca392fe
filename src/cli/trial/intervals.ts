// 95% intervals. Repeats of one commit tend to end alike, so each function takes one value for
// each commit: the mean of its repeats.
import jStat from "jstat";

const UPPER = 0.975;
const Z = jStat.normal.inv(UPPER, 0, 1);

/** Six that all fall on one side of the middle do so by chance less than one time in twenty. */
const FEWEST_ALIKE = 6;
const ROUNDING = 1e-9;

/** A null end is one that the results do not bound. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

/** Agresti and Coull's interval, in a form that lets a commit be solved in part. */
export function rateOf(shares: number[]): Estimate {
  return padded(shares, { least: 0, most: 1, weight: Z ** 2 / 2 });
}

/** For differences of two rates on the same commits. Bonett and Price's, in the same form. */
export function rateDifferenceOf(differences: number[]): Estimate {
  return padded(differences, { least: -1, most: 1, weight: 1 });
}

/**
 * Adds `weight` imagined commits at each extreme. Without them, a few commits that all ended alike
 * would give an interval of no width.
 */
function padded(
  values: number[],
  { least, most, weight }: { least: number; most: number; weight: number },
): Estimate {
  const size = values.length + 2 * weight;
  const average = (of: (value: number) => number): number =>
    values.reduce((sum, value) => sum + of(value), weight * (of(least) + of(most))) / size;
  const centre = average((value) => value);
  const margin = Z * Math.sqrt(average((value) => (value - centre) ** 2) / size);
  return {
    value: jStat.mean(values),
    low: Math.max(least, centre - margin),
    high: Math.min(most, centre + margin),
  };
}

/** Student's interval. A few commits that happen to agree say nothing of how commits differ. */
export function meanOf(values: number[], least = Number.NEGATIVE_INFINITY): Estimate {
  const value = jStat.mean(values);
  const areAlike = values.every((one) => Math.abs(one - value) <= Math.abs(value) * ROUNDING);
  if (areAlike && values.length < FEWEST_ALIKE) return { value, low: null, high: null };
  const error = jStat.stdev(values, true) / Math.sqrt(values.length);
  const margin = jStat.studentt.inv(UPPER, values.length - 1) * error;
  return { value, low: Math.max(least, value - margin), high: value + margin };
}

/** What all trials took, for each one that was solved. It takes the far ends of both intervals. */
export function perSolved(amount: Estimate, solved: Estimate): Estimate | null {
  if (solved.value === 0) return null;
  return {
    value: amount.value / solved.value,
    low: amount.low !== null && solved.high ? amount.low / solved.high : null,
    high: amount.high !== null && solved.low ? amount.high / solved.low : null,
  };
}

export function isWithinNoise({ low, high }: Estimate): boolean {
  return (low ?? 0) <= 0 && (high ?? 0) >= 0;
}
