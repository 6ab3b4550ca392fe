// Toolchains start in the sandbox, however they were installed, and trust what the machine trusts.
import { execFileSync } from "node:child_process";
import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { CACHE } from "../support/build.js";
import { allowDownloads, scratch, writeFiles } from "../support/machine.js";
import { openPlace } from "../system/sandbox-place.js";

allowDownloads();

const CONDA = realpathSync(join(CACHE, "ecosystems"));
const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

afterEach(() => vi.unstubAllEnvs());

async function stdoutOf(command, files = {}, options = {}) {
  const place = await openPlace({ files });
  const { stdout, output, exitCode } = await place.sh(command, options);
  expect(exitCode, output).toBe(0);
  return stdout;
}

it.each([
  ["mvn", "mvn --version", /Apache Maven \d/],
  ["gradle", "gradle --version && test -d ~/.gradle", /Gradle \d/],
  ["ruby", "ruby -ropenssl -e 'puts 6 * 7' && bundle --version", /^42\n.*\d/],
  ["php", "php -r 'echo ctype_digit(\"1\") * 42, PHP_EOL;' && composer --version", /^42\nComposer/],
])("starts %s", async (_, command, answer) => {
  expect(await stdoutOf(command)).toMatch(answer);
});

it("starts a .NET that only a link on PATH leads to", async () => {
  const links = scratch();
  symlinkSync(join(CONDA, "lib/dotnet/dotnet"), join(links, "dotnet"));
  vi.stubEnv("PATH", `${links}:${SYSTEM_PATH}`);

  expect(await stdoutOf("dotnet --version")).toMatch(/^\d+\.\d+\.\d+\n$/);
});

it.each([
  ["Debian", SYSTEM_PATH],
  ["conda-forge", `${CONDA}/lib/jvm/bin:${SYSTEM_PATH}`],
])("lets Maven download into the home folder, with the Java of %s", async (_, path) => {
  vi.stubEnv("PATH", path);
  vi.stubEnv("JAVA_HOME", undefined);
  const parent =
    "<groupId>org.apache</groupId><artifactId>apache</artifactId><version>33</version>";
  const pom = `<project><modelVersion>4.0.0</modelVersion><parent>${parent}</parent><artifactId>a</artifactId></project>`;
  // It downloads the parent, and only then finds that it was given nothing to do.
  const command = "mvn --batch-mode >&2; ls ~/.m2/repository/org/apache/apache/33";

  expect(await stdoutOf(command, { "pom.xml": pom }, { online: true })).toMatch(/^apache-33.pom$/m);
});

it("finds the user's gems, installs new ones in the home folder, and hides the key", async () => {
  const gemFiles = (name) => ({
    [`${name}.gemspec`]: `Gem::Specification.new("${name}", "1.0.0") { |s| s.summary = "a"; s.authors = ["a"]; s.files = ["lib/${name}.rb"] }`,
    [`lib/${name}.rb`]: `puts "${name}"`,
  });
  const install = (name) => `gem build ${name}.gemspec >&2 && gem install -l -N ${name}-*.gem >&2`;
  const [source, gems] = [scratch(), scratch()];
  writeFiles(source, gemFiles("old"));
  writeFiles(gems, { credentials: "key" });
  vi.stubEnv("GEM_HOME", gems);
  execFileSync("sh", ["-c", install("old")], { cwd: source, stdio: "pipe" });

  const command = `${install("new")} && ruby -rold -rnew -e '' && ! cat ${gems}/credentials`;

  expect(await stdoutOf(command, gemFiles("new"))).toBe("old\nnew\n");
});
