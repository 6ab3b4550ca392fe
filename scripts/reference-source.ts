// What the reference is written from.
export * as z from "zod";
export { Config } from "../src/contract/config.ts";
export { infer } from "../src/verify/ecosystems.ts";
export { STEERING_FILES, STEERING_KEYS } from "../src/verify/scope/steering.ts";
