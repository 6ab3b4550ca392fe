import { expect, it } from "vitest";
import { offlineVariables } from "../../src/verify/workspace/offline.ts";

it.each([
  [[], [], { UV_OFFLINE: "1", npm_config_offline: "true" }],
  [[], [5432], { UV_OFFLINE: "1" }],
  [["pypi.org"], [], {}],
])("with network %j and services %j, tells package managers %j", (network, services, expected) => {
  expect(offlineVariables({ network, services })).toEqual(expected);
});
