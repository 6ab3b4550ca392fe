// One of each kind. The others, and the control, are in test/full/overfitted.test.js.
import { overfittedCases } from "./overfitted-cases.js";

overfittedCases((_, i) => i === 0);
