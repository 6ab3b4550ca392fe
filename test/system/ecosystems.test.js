import { it } from "vitest";
import { expectProvenByName, MAIN_RUNNERS } from "./ecosystems.js";

it.each(MAIN_RUNNERS)("proves a change by name with %s", (runner) => expectProvenByName(runner));
