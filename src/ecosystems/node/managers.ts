import type { Ecosystem } from "../ecosystem.ts";
import { npm } from "./npm.ts";

export const NODE: Ecosystem[] = [npm];
