export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Measures `times` times, one after another, and gives the median of each field. */
export async function medians(times, measure) {
  const samples = [];
  for (let i = 0; i < times; i++) samples.push(await measure());
  const names = Object.keys(samples[0]);
  return Object.fromEntries(names.map((name) => [name, median(samples.map((s) => s[name]))]));
}

export function gapsBetween(moments) {
  return moments.slice(1).map((moment, i) => moment - moments[i]);
}

export function atMost(limit, unit, what, value, detail = "") {
  return row(what, value, unit, `at most ${limit}${unit}`, value <= limit, detail);
}

export function atLeast(limit, unit, what, value, detail = "") {
  return row(what, value, unit, `at least ${limit}${unit}`, value >= limit, detail);
}

export function seconds(ms) {
  return `${(ms / 1000).toFixed(1)} s`;
}

function row(what, value, unit, target, isMet, detail) {
  const figure = `${Number(value.toPrecision(3))}${unit}${detail && ` (${detail})`}`;
  return `| ${what} | ${figure} | ${target} | ${isMet ? "met" : "**missed**"} |`;
}
