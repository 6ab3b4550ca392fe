// Do the 95% intervals hold the truth, when repeats of one commit tend to end alike?
import { expect, it } from "vitest";
import { differencesOf, figuresOf } from "../../src/cli/trial/figures.ts";
import {
  isWithinNoise,
  meanOf,
  perSolved,
  rateDifferenceOf,
  rateOf,
} from "../../src/cli/trial/intervals.ts";

const ROUNDS = 400;

/** Park and Miller's generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** How the chance of solving is spread over commits, and its mean. */
const SPREADS = {
  "all alike": [() => 0.5, 0.5],
  "solved or not, every time": [(draw) => Number(draw < 0.7), 0.7],
  "seldom solved": [(draw) => (draw < 0.1 ? 0.9 : 0), 0.09],
  "any chance": [(draw) => draw, 0.5],
};

/** `scales` has a factor on that chance for each config. */
function simulate(random, { chanceOf, size, repeats, scales }) {
  const commits = Array.from({ length: size }, (_, commit) => {
    const chance = chanceOf(random());
    return scales.flatMap((scale, config) =>
      Array.from({ length: repeats }, () => ({
        commit,
        config: String(config),
        verdict: random() < chance * scale ? "solved" : "rightly-stopped",
        ...{ attempts: 1, ms: 1, usd: 1, tokens: 1, tokensBeforeEdit: 1 },
      })),
    );
  });
  return { configs: Object.keys(scales), commits: commits.flat() };
}

const holds = (estimate, truth) =>
  !estimate || ((estimate.low ?? truth) <= truth && truth <= (estimate.high ?? truth));
const shareOf = (rounds, isTrue) => rounds.filter(isTrue).length / rounds.length;

const CASES = Object.keys(SPREADS).flatMap((spread) => [
  [spread, 5, 5],
  [spread, 20, 3],
]);

it.each(CASES)("covers the truth: %s, %i commits, %i repeats", (spread, size, repeats) => {
  const [chanceOf, rate] = SPREADS[spread];
  const random = seeded(20_240_229);
  const rounds = Array.from({ length: ROUNDS }, () => {
    const chances = Array.from({ length: size }, () => chanceOf(random()));
    const sharesAt = (scale) =>
      chances.map((chance) =>
        shareOf(Array.from({ length: repeats }, random), (draw) => draw < chance * scale),
      );
    const first = sharesAt(1);
    const gapTo = (scale) => rateDifferenceOf(sharesAt(scale).map((share, i) => share - first[i]));
    const solved = rateOf(first);
    // A commit costs $2 on average, and a few cost far more.
    const costs = chances.map(() => 1 - Math.log(random()));
    const usdPerSolved = perSolved(meanOf(costs, 0), solved);
    return { solved, usdPerSolved, same: gapTo(1), worse: gapTo(0.5) };
  });

  const coverage = [
    shareOf(rounds, ({ solved }) => holds(solved, rate)),
    shareOf(rounds, ({ usdPerSolved }) => holds(usdPerSolved, 2 / rate)),
    shareOf(rounds, ({ same }) => isWithinNoise(same)),
    shareOf(rounds, ({ worse }) => holds(worse, -rate / 2)),
  ];
  // Of 400 rounds, a true 95% is seen as 92% or more, 199 times in 200.
  expect(Math.min(...coverage), String(coverage)).toBeGreaterThanOrEqual(0.92);
});

it("finds a true difference, given enough commits", () => {
  const random = seeded(7);
  const terms = { chanceOf: (draw) => draw, size: 40, repeats: 3, scales: [1, 0.5] };
  const rounds = Array.from({ length: 100 }, () => differencesOf(simulate(random, terms))[0]);

  expect(shareOf(rounds, ({ withinNoise }) => !withinNoise)).toBeGreaterThan(0.8);
});

it("learns nothing from repeats that all end alike", () => {
  const solvedWith = (repeats) => {
    let turn = 0;
    const terms = { chanceOf: () => turn++ % 2, size: 6, repeats, scales: [1] };
    return figuresOf(simulate(seeded(1), terms))[0].solved;
  };

  expect(solvedWith(50)).toEqual(solvedWith(1));
});

it("agrees with the textbook formulas", () => {
  const near = (value, low, high) => ({
    value,
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });

  expect(rateOf([1, 1, 1, 1, 1, 1, 1, 1, 0, 0])).toEqual(near(0.8, 0.4794, 0.9541));
  expect(meanOf([1, 2, 3, 4, 5])).toEqual(near(3, 1.0368, 4.9632));
});

it("gives no interval for a few amounts that are all alike", () => {
  expect(meanOf([3])).toEqual({ value: 3, low: null, high: null });
  expect(meanOf([0.1, 0.1, 0.1])).toMatchObject({ low: null, high: null });
  expect(meanOf([1, 1, 1, 1, 1, 1])).toEqual({ value: 1, low: 1, high: 1 });
});
