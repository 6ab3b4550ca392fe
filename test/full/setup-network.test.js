// Each real installer gets a package through the limited network, with no setup on the base to
// have shown it the way.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { expect, it, onTestFinished } from "vitest";
import { openInProcess } from "../support/in-process.js";
import { allowDownloads } from "../support/machine.js";

allowDownloads();

const manifest = (packageManager) => ({
  "package.json": JSON.stringify({ packageManager, dependencies: { "is-number": "7.0.0" } }),
});

const POM = `<project><modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
  <parent><groupId>org.apache</groupId><artifactId>apache</artifactId><version>33</version></parent>
  <packaging>pom</packaging></project>`;

const CRATE =
  '[package]\nname = "example"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nitoa = "1"';

async function runLimited(command, files, config) {
  const { project, view } = await openInProcess(files, config, "bubblewrap");
  const { workspaces } = project;
  return workspaces.use(view, async (checkOut) =>
    workspaces.installer.run(await checkOut("bare"), { command, isTrusted: false }),
  );
}

it.each([
  ["npm", manifest(), "npm install --no-audit", "node_modules/is-number"],
  ["pnpm", manifest(), "npx --yes pnpm@9.15.9 install", "node_modules/is-number"],
  ["yarn 1", manifest(), "npx --yes yarn@1.22.22 install", "node_modules/is-number"],
  ["yarn 4", manifest("yarn@4.9.2"), "corepack yarn install --no-immutable", ".pnp.cjs"],
  ["pip", {}, "python3 -m pip install --target lib six==1.16.0", "lib/six.py"],
  ["uv", {}, "uv pip install --target lib six==1.16.0", "lib/six.py"],
  ["go", { "go.mod": "module example\n" }, "go get github.com/google/uuid@v1.6.0", "go.sum"],
  ["cargo", { "Cargo.toml": CRATE, "src/lib.rs": "" }, "cargo fetch", "~/.cargo/registry/cache"],
  [
    "maven",
    { "pom.xml": POM },
    "mvn -B -N initialize",
    "~/.m2/repository/org/apache/apache/33/*.pom",
  ],
])("installs with %s", async (_, files, install, installed) => {
  const { exitCode, output } = await runLimited(`${install} && ls ${installed}`, files);
  expect(exitCode, output).toBe(0);
});

it("takes a Node script's own TLS to a listed host, though the script ignores proxies", async () => {
  const options = "-x509 -newkey ed25519 -nodes -keyout - -subj /CN=test";
  const args = ["req", ...options.split(" "), "-addext", "subjectAltName=IP:127.0.0.2"];
  const pem = execFileSync("openssl", args, { encoding: "utf8", stdio: "pipe" });
  const server = createServer({ key: pem, cert: pem }, (_, reply) => reply.end("x".repeat(5e6)));
  await once(server.listen(0, "127.0.0.2"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = `127.0.0.2:${server.address().port}`;
  const script = `import { get } from "node:https";
    import { text } from "node:stream/consumers";
    const url = "https://${address}";
    const reply = await new Promise((resolve) => get(url, resolve));
    console.log((await text(reply)).length, (await (await fetch(url)).text()).length);`;

  const { stdout, output } = await runLimited(
    "env -u NODE_USE_ENV_PROXY NODE_EXTRA_CA_CERTS=ca.pem node download.mjs",
    { "ca.pem": pem, "download.mjs": script },
    { network: [address] },
  );

  expect(stdout, output).toBe("5000000 5000000\n");
});
