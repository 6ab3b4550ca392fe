import { describe } from "vitest";
import { nodeTestCases } from "./node-test-cases.js";

describe("node:test", () => nodeTestCases({}));
