import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Secrets } from "../../src/contract/secrets.ts";
import { guardVariables } from "../../src/verify/environment/variables.ts";
import { folderOf } from "../support/folder.js";

const KEY = "dummy.key+(1234)";
const encoded = (text, encoding) => Buffer.from(text).toString(encoding);

function holding(...values) {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  return secrets;
}

describe("Secrets", () => {
  it.each([
    KEY,
    encoded(KEY, "base64"),
    encoded(KEY, "hex"),
    encoded(`x-access-token:${KEY}`, "base64"),
  ])("redacts %s wherever it stands", (form) => {
    expect(holding(KEY).redact(`a${form}b ${form}`)).toBe("a[redacted]b [redacted]");
    expect(holding(KEY).knows(form)).toBe(true);
  });

  it("is not misled by a line break after the key", () => {
    expect(holding(`${KEY}\n`).redact(KEY)).toBe("[redacted]");
    expect(holding(KEY).knows(encoded(`${KEY}\n`, "base64"))).toBe(true);
  });

  it("redacts the whole of a key that starts with another", () => {
    expect(holding(KEY, `${KEY}-longer`).redact(`${KEY}-longer`)).toBe("[redacted]");
  });

  it.each(["ghs_", "github_pat_", "sk-ant-", "rgw_"])("finds a %s token by shape", (prefix) => {
    const token = prefix + "a".repeat(48);
    expect(holding().foundIn(`key=${token} `)).toEqual([token]);
    expect(holding().knows(token)).toBe(false);
  });

  it("leaves ordinary words", () => {
    const text = "a test of ghp_short and dummy-key1234";
    expect(holding(undefined, "", "test", KEY).redact(text)).toBe(text);
  });
});

it.each([
  ["postgres", "postgres"],
  ["password", "password"],
  ["in-a-workflow", "in-a-workflow"],
  ["postgres-4f9a", "[redacted]"],
  ["sunflowers", "[redacted]"],
])("shows the passed password %j as %j", async (value, shown) => {
  vi.stubEnv("POSTGRES_PASSWORD", value);
  onTestFinished(() => vi.unstubAllEnvs());
  const root = folderOf({
    ".github/workflows/ci.yml": "env: { POSTGRES_PASSWORD: in-a-workflow }",
  });
  const secrets = new Secrets();

  await guardVariables(["POSTGRES_PASSWORD"], secrets, root);

  expect(secrets.redact(`// Connects to ${value}`)).toBe(`// Connects to ${shown}`);
});
