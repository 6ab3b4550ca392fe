import type { Ecosystem } from "../ecosystem.ts";
import { pip } from "./pip.ts";
import { poetry } from "./poetry.ts";
import { uv } from "./uv.ts";

export const PYTHON: Ecosystem[] = [uv, poetry, pip];
