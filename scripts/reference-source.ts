// What the reference is written from.
export * as z from "zod";
export { Config } from "../src/contract/config.ts";
export { ECOSYSTEMS } from "../src/ecosystems/all.ts";
export {
  GENERAL_STEERING_FILES,
  REFUSED_FILES,
  STEERING_KEYS,
} from "../src/verify/scope/steering.ts";
