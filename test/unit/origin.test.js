import { expect, it } from "vitest";
import { tokenFor, webAddress, withoutCredentials } from "../../src/git/origin.ts";

const ORIGIN = {
  url: "https://git.example:8443/acme/app.git",
  address: "https://git.example:8443/acme/app",
  token: async () => "secret",
};

it.each([
  ["https://me:se@cret@git.example/a/b.git", "https://git.example/a/b.git"],
  ["https://token@git.example/a/b@2", "https://git.example/a/b@2"],
  ["https://git.example/a/b?access_token=secret", "https://git.example/a/b"],
  ["helper::https://me:secret@git.example/a", "helper::https://git.example/a"],
  ["ssh://git:secret@git.example:22/a", "ssh://git@git.example:22/a"],
  ["git@git.example:a/b.git", "git@git.example:a/b.git"],
  ["/srv/a#b", "/srv/a#b"],
])("shows %s as %s", (address, shown) => {
  expect(withoutCredentials(address)).toBe(shown);
});

it.each([
  ["../data.git", "https://git.example:8443/acme/data.git"],
  ["./data", "https://git.example:8443/acme/app/data"],
  ["../../../../other.example/x", "https://git.example:8443/other.example/x"],
  ["git@git.example:acme/data.git", "https://git.example:8443/acme/data.git"],
  ["ssh://git@other.example:22/a/b", "https://other.example/a/b"],
  ["git://other.example/a/b/", "https://other.example/a/b"],
  ["https://me:secret@other.example/a", "https://other.example/a"],
  ["/srv/data", undefined],
  ["data", undefined],
  ["file:///srv/data", undefined],
  ["ext::program", undefined],
  ["--upload-pack=program", undefined],
])("reads %s at %s", (address, web) => {
  expect(webAddress(ORIGIN, address)).toBe(web);
});

it("resolves a relative address against an SSH origin, and never against a local one", () => {
  const from = (address) => webAddress({ url: "/home/me/app/.git", address }, "../data");

  expect(from("git@git.example:acme/app.git")).toBe("https://git.example/acme/data");
  expect(from("/srv/app")).toBeUndefined();
  expect(from(undefined)).toBeUndefined();
});

it.each([
  ["https://git.example:8443/other/repo", "secret"],
  ["https://git.example/acme/app", undefined],
  ["http://git.example:8443/acme/app", undefined],
  ["https://git.example:8443@other.example/acme/app", undefined],
])("gives %s the token %s", async (address, token) => {
  expect(await tokenFor(ORIGIN, address)).toBe(token);
});
