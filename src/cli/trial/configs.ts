// The configs that a trial sets against each other.
import { readFile } from "node:fs/promises";
import * as z from "zod";
import { type Config, readConfig } from "../../contract/config.ts";
import { messageOf, RalphError } from "../../contract/errors.ts";
import { readYaml } from "../../contract/yaml.ts";
import type { Options } from "./options.ts";

export interface NamedConfig {
  name: string;
  config: Config;
  /** One call of the agent, with no loop around it. */
  isBaseline: boolean;
}

export type NamedConfigs = [NamedConfig, ...NamedConfig[]];

/** All get the least money and time that any of them allows. */
export async function configsToTry(
  own: Config,
  { compare, baseline }: Pick<Options, "compare" | "baseline">,
): Promise<NamedConfigs> {
  const given = await Promise.all(compare.map((file) => laidOver(own, file)));
  const [first = { name: "loop", config: own, isBaseline: false }, ...rest] = given;
  const all = [first, ...rest];
  if (baseline) all.push({ ...first, name: "baseline", isBaseline: true });

  const names = all.map(({ name }) => name);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new RalphError(`Two configs are named ${twice}. Copy one to another name.`);

  const least = (key: "usd" | "time"): number =>
    Math.min(...all.map(({ config }) => config.budget[key]));
  return all.map(({ config, ...one }) => {
    const budget = { ...config.budget, usd: least("usd"), time: least("time") };
    // Nobody is there to answer a question.
    return { ...one, config: { ...config, budget, mode: "oneshot" } };
  }) as NamedConfigs;
}

/** Each top-level key of the file replaces the repository's, so one line can be a whole file. */
async function laidOver(own: Config, name: string): Promise<NamedConfig> {
  const text = await readFile(name, "utf8").catch((error) => {
    throw new RalphError(
      `Cannot read the config ${name}. --compare takes files, so name commits before it. ${messageOf(error)}`,
    );
  });
  const whole = Object.entries(readConfig(text, name));
  const written = readYaml({ name, text }, z.looseObject({}));
  const keys = Object.fromEntries(whole.filter(([key]) => key in written));
  return { name, config: { ...own, ...keys }, isBaseline: false };
}
