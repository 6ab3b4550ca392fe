import { beforeEach, expect } from "vitest";

beforeEach(() => {
  expect(process.getuid(), "This pass must not run as root").not.toBe(0);
});
