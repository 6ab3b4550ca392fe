import type { Ecosystem } from "../ecosystem.ts";
import { pip } from "./pip.ts";

export const PYTHON: Ecosystem[] = [pip];
