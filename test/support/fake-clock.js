// Loaded into the built product with `--import`. A long sleep takes no time, and moves the clock on.
import { writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

const { now } = Date;
const { setTimeout: sleep } = timers;
let skipped = 0;

Date.now = () => now() + skipped;
timers.setTimeout = (ms, ...rest) => {
  if (ms < 500) return sleep(ms, ...rest);
  skipped += ms;
  writeFileSync(process.env.FAKE_CLOCK, String(skipped));
  return sleep(0, ...rest);
};
syncBuiltinESMExports();
