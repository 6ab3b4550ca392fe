import { expect, it } from "vitest";
import { registriesIn, urlsIn } from "../../src/ecosystems/registries.ts";
import { isListed } from "../../src/sandbox/hosts.ts";
import { reachOf, refusalOf, withoutRunner } from "../../src/verify/workspace/setup-network.ts";
import { folderOf } from "../support/folder.js";

const [A, B, OTHER] = ["https://a.test", "http://b.test:8080", "https://other.test"];

it.each([
  [".npmrc", `registry=${A}/npm/\n@x:registry = ${B}\n; registry=${OTHER}\ndisturl=${OTHER}`],
  ["web/.yarnrc", `registry "${A}"\n"@x:registry" "${B}"`],
  [".yarnrc.yml", `npmRegistryServer: "${A}"\nnpmScopes:\n  x:\n    npmRegistryServer: ${B}`],
  ["pnpm-workspace.yaml", `registries:\n  default: ${A}\n  "@x": ${B}\ncatalog:\n  y: ${OTHER}`],
  ["bunfig.toml", `[install]\nregistry = "${A}"\n[install.scopes]\nx = { url = "${B}" }`],
  ["pip.conf", `[global]\nindex-url = ${A}\nextra-index-url =\n  ${B}\nproxy = ${OTHER}`],
  ["requirements-dev.txt", `-i ${A}/simple\n--extra-index-url=${B}\nsix # ${OTHER}`],
  ["uv.toml", `extra-index-url = ["${B}"]\n[[index]]\nurl = "${A}"`],
  [
    "pyproject.toml",
    `project.urls.home = "${OTHER}"\n[[tool.uv.index]]\nurl = "${A}"\n[[tool.poetry.source]]\nurl = "${B}"`,
  ],
  ["Pipfile", `[[source]]\nurl = "${A}"\n[[source]]\nurl = "${B}"`],
  [".cargo/config.toml", `registries.x.index = "sparse+${A}/"\nsource.y.registry = "${B}"`],
  [
    "pom.xml",
    `<url>${OTHER}</url><repositories><url>${A}</url><!-- ${OTHER} --></repositories>
     <pluginRepositories>\n<url>${B}</url></pluginRepositories>`,
  ],
  ["build.gradle.kts", `// ${OTHER}\nmaven("${A}")\n  maven {\n url = uri("${B}")\n}`],
  ["Gemfile", `source "https://me:secret@a.test" # ${OTHER}\n  source '${B}' do\nend`],
  ["composer.json", JSON.stringify({ homepage: OTHER, repositories: [{ url: A }, { url: B }] })],
  ["NuGet.Config", `<packageSources><add value="${A}"/><add value="${B}"/></packageSources>`],
])("reads the registries in %s, and no other address", async (path, text) => {
  const found = await registriesIn(folderOf({ [path]: text }), () => false);
  expect(found.map(({ origin }) => origin).sort()).toEqual([B, A]);
});

it("takes nothing from a fixture, a broken file, a placeholder or a wildcard", async () => {
  const root = folderOf({
    "test/.npmrc": `registry=${A}`,
    "pyproject.toml": `[[tool.uv.index\nurl = "${A}"`,
    "composer.json": "null",
    ".npmrc": `registry=https://\${HOST}/\n@x:registry=https://*.test/`,
  });
  expect(await registriesIn(root, (path) => path.startsWith("test/"))).toEqual([]);
});

it("allows a registry on its own port only, since its name may lead to the runner", () => {
  const { hosts, ports } = reachOf(urlsIn(`${A},${B}|http://localhost:4873,http://localhost`), []);

  expect(isListed(hosts, "a.test", 443)).toBe(true);
  expect(isListed(hosts, "b.test", 8080)).toBe(true);
  expect(isListed(hosts, "pypi.org", 443)).toBe(true);
  expect(["a.test", "pypi.org", "localhost"].some((to) => isListed(hosts, to, 5432))).toBe(false);
  expect(ports).toEqual([4873]);
});

// These are only classified. Nothing connects to them.
it("does not pass on the base's use of loopback or of a link-local address", async () => {
  const used = ["127.0.0.1:5432", "[::1]:5432", "169.254.0.1:80", "[fe80::1]:80", "192.0.2.1:443"];
  expect(await withoutRunner(used)).toEqual(["192.0.2.1:443"]);
});

it("names only plain hosts in a refusal, and says nothing of an unrelated failure", () => {
  expect(refusalOf(["`x`.test:443", "a.test:443"], "")).toMatch(
    /refused it a.test:443\. .*network/,
  );
  expect(refusalOf([], "connect ECONNREFUSED")).toContain('"services"');
  expect(refusalOf([], "SyntaxError")).toBeUndefined();
});
