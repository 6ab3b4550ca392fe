import type { Ecosystem } from "../ecosystem.ts";
import { bun } from "./bun.ts";
import { npm } from "./npm.ts";
import { pnpm } from "./pnpm.ts";
import { yarn1, yarn4 } from "./yarn.ts";

export const NODE: Ecosystem[] = [npm, pnpm, yarn1, yarn4, bun];
