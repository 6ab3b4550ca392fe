import { describe, expect, it } from "vitest";
import { Secrets } from "../../src/contract/secrets.ts";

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
