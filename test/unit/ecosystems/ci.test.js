// What Ralph reads from a repository's workflows.
import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { readConfig } from "../../../src/contract/config.ts";
import { starterConfig } from "../../../src/contract/starter-config.ts";
import { workflowText } from "../../../src/contract/workflow.ts";
import { testJobsIn } from "../../../src/ecosystems/ci/jobs.ts";
import { legsOf } from "../../../src/ecosystems/ci/matrix.ts";
import { purposeOf } from "../../../src/ecosystems/ci/purpose.ts";
import { startingPointOf } from "../../../src/ecosystems/ci/starting-point.ts";
import { folderOf } from "../../support/folder.js";
import { scratch, writeFiles } from "../../support/machine.js";
import { CI, expr, WITH_POSTGRES, workflow } from "../../support/workflows.js";

const COPILOT = ".github/workflows/copilot-setup-steps.yml";
const PACKAGE = { "package.json": '{ "scripts": { "test": "node --test" } }' };

const jobsIn = (files) => testJobsIn(folderOf(files));
const jobOf = async (steps, job, files) =>
  (await jobsIn({ [CI]: workflow(steps, job), ...files }))[0];

describe("a command's purpose", () => {
  it.each(
    Object.entries({
      test: [
        "npm test",
        "pnpm --filter web run test:build",
        "yarn vitest run",
        "uv run --group dev python -m pytest tests/test_upload.py",
        "coverage run -m unittest",
        "python manage.py test",
        "cargo +stable test --release",
        "./mvnw -B verify",
        "./gradlew build",
        "make -C src check",
        "bundle exec rake",
        "tox run -e py312",
        "vendor/bin/phpunit",
        "sh qa/all.sh",
        "scripts/test",
      ],
      lint: ["npm run lint", "tox run -f typing", "tsc --noEmit", "cargo clippy"],
      build: [
        "npm run build:test",
        "make -j4",
        "cargo test --no-run",
        "mvn install -DskipTests",
        "mvn package -D maven.test.skip=true",
        "pip install dist/slug.whl",
        "pipx install .",
        "go install ./cmd/slug",
        "cargo install --path cli",
      ],
      install: [
        "npm ci",
        "yarn --immutable",
        "npm --prefix ./web install",
        "python -m pip install -e . -r ./dev.txt coveralls",
        "go install example.com/tool@v1",
      ],
      publish: [
        "npm publish",
        "npx semantic-release",
        "mvn verify deploy",
        "git push",
        "sh tools/deploy.sh",
        "curl -T report.xml https://example.com",
      ],
      unusable: ["sudo apt-get install jq", "docker compose up", "npm audit"],
      unknown: ["ci/setup_test.bash", "npm run test:prepare"],
      nothing: ["echo test", "pytest --version"],
    }).flatMap(([purpose, commands]) => commands.map((command) => [command, purpose])),
  )("%s: %s", (command, purpose) => {
    expect(purposeOf(command.replace(/^npx /, "").split(" "))).toBe(purpose);
  });
});

describe("setup and checks", () => {
  it.each([
    [
      "a step's folder",
      [
        { run: "npm ci", "working-directory": "web" },
        { run: "npm test", "working-directory": `${expr("github.workspace")}/web` },
      ],
      { setup: "cd web && npm ci", checks: { test: "cd web && npm test" } },
    ],
    [
      "a build, which each check repeats",
      [
        "sudo apt-get install jq\nnpm ci && npm run build",
        "npm test\nnpm run test:e2e",
        "npm pack",
      ],
      {
        setup: "npm ci",
        checks: {
          test: "npm run build && npm test",
          "test-2": "npm run build && npm run test:e2e",
        },
      },
    ],
    [
      "a folder that only one step moves to",
      ["cd lib\nnpm ci\nnpm run build", "npm run lint", "npm test"],
      {
        setup: "cd lib && npm ci",
        checks: {
          test: "(cd lib && npm run build) && npm test",
          lint: "(cd lib && npm run build) && npm run lint",
        },
      },
    ],
    [
      "a project that would be installed as a copy",
      ['pip install ".[test]" libs/core -r ci/dev.txt', "pytest"],
      {
        setup:
          'python3 -m venv "$HOME/.venv" && pip install -e ".[test]" -e libs/core -r ci/dev.txt',
        checks: { test: "pytest" },
      },
    ],
    [
      "a step's variables, and an earlier step's",
      [
        'echo "MODE=fast" >> $GITHUB_ENV',
        { run: `npm test -- ${expr("env.MODE")}`, env: { NOTE: "it's $HOME" } },
      ],
      {
        setup: "",
        checks: { test: "export MODE=fast && export NOTE='it'\\''s $HOME' && npm test -- fast" },
      },
    ],
    [
      "conditions",
      [
        { run: "npm ci", if: "steps.cache.outputs.cache-hit != 'true'" },
        { run: "npm run test:win", if: expr("runner.os == 'Windows'") },
        { run: "npm run test:main", if: "github.actor == 'a' && github.event_name == 'push'" },
        { run: "npm run test:debug", if: "failure()" },
        { run: "npm run test:maybe", "continue-on-error": true },
        { run: "npm test", if: "needs.changes.outputs.src == 'true'" },
      ],
      { setup: "npm ci", checks: { test: "npm test" } },
    ],
    [
      "an action that installs",
      [{ uses: "ruby/setup-ruby@v1", with: { "bundler-cache": true } }, "bundle exec rake"],
      { setup: "bundle install", checks: { test: "bundle exec rake" } },
    ],
  ])("follows %s", async (_, steps, expected) => {
    const { setup, checks } = await jobOf(steps);
    expect({ setup, checks }).toEqual(expected);
  });

  it("brings the programs of actions, and what the checks would download", async () => {
    const { setup } = await jobOf([
      { uses: "pnpm/action-setup@v4", with: { version: 9 } },
      { uses: "astral-sh/setup-uv@v6" },
      "uv run --group dev pytest",
    ]);
    expect(setup).toMatch(/ pnpm@9 && .*pip install uv && .* && uv run --group dev true$/);
  });

  it("looks into a script whose name says nothing", async () => {
    const files = {
      "tools/one.sh": "pip install -r dev.txt\n",
      "tools/two.sh": "pip install .\n",
      "tools/three.sh": "git push\n",
    };
    const steps = [...Object.keys(files).map((path) => `sh ${path}`), "pytest"];
    expect(await jobOf(steps, {}, files)).toMatchObject({
      setup: expect.stringMatching(/sh tools\/one.sh$/),
      checks: { test: "sh tools/two.sh && pytest" },
    });
  });

  it("takes a script of any name for the suite of a job called test, and of no other", async () => {
    const steps = [{ run: "./first" }, { run: "./go-on" }];
    const suitesOf = async (jobs) => {
      const found = await jobsIn({ [CI]: workflow([], {}, { jobs }), first: "", "go-on": "" });
      return found.map(({ checks }) => checks.test);
    };
    expect(await suitesOf({ test: { steps } })).toEqual(["./first && ./go-on"]);
    expect(await suitesOf({ docs: { steps } })).toEqual([]);
    expect(await suitesOf({ test: { steps: [...steps, { run: "docker run tests" }] } })).toEqual(
      [],
    );
  });

  it("repeats in the check a build that installing starts", async () => {
    const files = { "package.json": '{ "scripts": { "prepare": "tsc" } }' };
    const { checks } = await jobOf(["npm ci", "npm test"], {}, files);
    expect(checks).toEqual({ test: "npm run prepare && npm test" });
  });
});

describe("a check, run by sh", () => {
  async function exitCodeOf(steps, script) {
    const files = { "test.sh": script, "bin/tool": "", "sub/x": "" };
    const cwd = scratch();
    writeFiles(cwd, files);
    const { checks } = await jobOf(steps, {}, files);
    const env = { PATH: process.env.PATH, HOME: cwd };
    return spawnSync("sh", ["-c", checks.test], { cwd, env, stdio: "ignore" }).status;
  }

  it.each([
    "sh test.sh || true",
    "sh test.sh | tee log",
    "run_tests() { sh test.sh 0; }\nsh test.sh 0 &\nsh test.sh",
    'set +e\nfor code in 1 0; do\n  sh test.sh "$code"\ndone',
    "if [[ a == a ]]; then sh test.sh; echo done; fi",
    "cat > note <<END\ntext\nEND\nsh test.sh\necho done",
  ])("passes and fails with the suite in %j", async (run) => {
    expect(await exitCodeOf([run], "exit 0")).toBe(0);
    expect(await exitCodeOf([run], `exit "\${1:-1}"`)).toBe(1);
  });

  it("fails with a build of several lines", async () => {
    const build = { run: "for n in 1 0; do sh -c 'exit '$n; done", "working-directory": "sub" };
    expect(await exitCodeOf([build, "sh test.sh"], "exit 0")).toBe(1);
  });

  it("has the runner's folders and files", async () => {
    const steps = [
      'echo "$GITHUB_WORKSPACE/bin" >> "$GITHUB_PATH"\necho "TOP=$GITHUB_WORKSPACE" >> $GITHUB_ENV',
      {
        run: "sh ../test.sh",
        "working-directory": "sub",
        env: { X: `${expr("github.workspace")}/sub/x` },
      },
    ];
    const script = `test -f "\${PATH%%:*}/tool" && test -f "$X" && test -f "$TOP/test.sh"`;
    expect(await exitCodeOf(steps, script)).toBe(0);
  });
});

describe("what is never taken", () => {
  it("leaves out secrets, the event's text, and the steps that use them or publish", async () => {
    const env = {
      TZ: "UTC",
      KEY: expr("secrets.KEY"),
      EITHER: expr("secrets.KEY || 'none'"),
      ALL: expr("toJSON(secrets)"),
      TITLE: `Title: ${expr("github.event.pull_request.title")}`,
      BRANCH: expr("github['head_ref']"),
      PATH: "/nowhere",
    };
    const steps = [
      'npm config set key "$KEY"\nnpm install private',
      { run: "npm run test:live", env: { TOKEN: expr("github.token") } },
      { run: "npm run test:paid", if: "env.KEY != ''" },
      `./note "$TITLE"\n./note ${expr("github.event.pull_request.body")}`,
      "./stamp\nnpm publish",
      { run: "npm test\nbash <(curl -s https://codecov.io/bash)", env: { T: expr("env.TITLE") } },
    ];
    const { setup, checks, variables, stepVariables } = await jobOf(steps, { env });
    expect([setup, checks]).toEqual(["", { test: "npm test" }]);
    expect([variables, stepVariables]).toEqual([{ TZ: "UTC" }, { TZ: "UTC" }]);
  });

  const test = ["npm test"];
  const bomb = Array.from(
    { length: 12 },
    (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`,
  );
  it.each([
    ["does not run on pull requests", workflow(test, {}, { on: { push: { tags: ["v*"] } } })],
    [
      "runs when one is closed",
      workflow(test, {}, { on: { pull_request: { types: ["closed"] } } }),
    ],
    ["deploys", workflow(test, { environment: "production" })],
    ["runs on another system", workflow(test, { "runs-on": "macos-latest" })],
    ["is only for a push", workflow(test, { if: "github.event_name == 'push'" })],
    ["is Ralph's", workflow([...test, { uses: "acme/ralph@v1" }])],
    [
      "tests another repository",
      workflow([{ uses: "actions/checkout@v5", with: { repository: "a/b" } }, ...test]),
    ],
    ["builds with a secret", workflow([{ run: "make", env: { A: expr("secrets.A") } }, ...test])],
    ["calls itself", workflow([], { uses: `./${CI}` }, { on: ["pull_request", "workflow_call"] })],
    ["is not YAML", "on: [pull_request\njobs: {"],
    ["is a list", "- pull_request"],
    ["has aliases that explode", `a0: &a0 x\n${bomb.join("\n")}\n${workflow(test)}`],
    ["has an alias that holds itself", `a: &a [*a]\n${workflow(test)}`],
    ["is too long", `${workflow(test)}#${"x".repeat(200_000)}`],
  ])("passes over a workflow that %s", async (_, text) => {
    const good = ".github/workflows/good.yaml";
    const jobs = await jobsIn({ [CI]: text, [good]: workflow(["pytest"]) });
    expect(jobs.map(({ files }) => files)).toEqual([[good]]);
  });
});

describe("a matrix", () => {
  it("has the legs that GitHub gives it, the usual ones first", () => {
    const legs = legsOf({
      rust: ["nightly", "stable"],
      os: ["a", "b"],
      exclude: [{ rust: "nightly", os: "b" }],
      include: [{ os: "b", flags: "-x" }, { os: "c" }],
    });
    expect(legs).toEqual([
      { rust: "stable", os: "a" },
      { rust: "stable", os: "b", flags: "-x" },
      { os: "c" },
      { rust: "nightly", os: "a" },
    ]);
  });

  it("is bounded", () => {
    const axis = Array.from({ length: 16 }, (_, i) => i);
    expect(legsOf(Object.fromEntries(axis.map((i) => [i, axis])))).toHaveLength(256);
  });

  it("gives one Linux leg's commands, and every Linux leg's version", async () => {
    const include = [{ os: "windows-latest", node: 18 }];
    const matrix = { os: ["macos-latest", "ubuntu-latest"], node: [20, "22.x"], include };
    const job = await jobOf(
      [
        { uses: "actions/setup-node@v5", with: { "node-version": expr("matrix.node") } },
        `npm test -- ${expr("format('{0}-{1}', matrix.os, matrix.node)")}`,
      ],
      { strategy: { matrix }, "runs-on": expr("matrix.os") },
    );
    expect(job.checks).toEqual({ test: "npm test -- ubuntu-latest-20" });
    expect(job.toolchains).toEqual([{ tool: "node", versions: ["20", "22.x"], from: CI }]);
  });
});

it.each([
  ["actions/setup-node@v5", { "node-version-file": "ci/node.txt" }, "node", ["22.1"]],
  ["actions/setup-go@v6", { "go-version-file": "./api/go.mod" }, "go", [">=1.24"]],
  ["actions/setup-python@v6", { "python-version": "3.11\n3.12\n" }, "python", ["3.11", "3.12"]],
  ["dtolnay/rust-toolchain@1.85", {}, "rust", ["1.85"]],
  ["ruby/setup-ruby@v1", {}, "ruby", ["3.3"]],
])("reads the version that %s asks for", async (uses, inputs, tool, versions) => {
  const files = { "ci/node.txt": "22.1\n", "api/go.mod": "go 1.24\n", ".ruby-version": "3.3\n" };
  const { toolchains } = await jobOf([{ uses, with: inputs }, "make test"], {}, files);
  expect(toolchains).toEqual([{ tool, versions, from: CI }]);
});

it("follows local workflows and actions, with their inputs and defaults", async () => {
  const shared = ".github/workflows/shared.yml";
  const [job] = await jobsIn({
    [CI]: workflow([], { uses: `./${shared}`, with: { folder: "my web" } }),
    [shared]: workflow(
      [
        { uses: "./.github/actions/prepare", with: { version: "22" } },
        `npm ${expr("inputs.task")}`,
      ],
      { defaults: { run: { "working-directory": expr("inputs.folder") } } },
      { on: { workflow_call: { inputs: { folder: {}, task: { default: "test" } } } } },
    ),
    ".github/actions/prepare/action.yaml": stringify({
      inputs: { version: {}, flags: { default: "--quiet" } },
      runs: {
        using: "composite",
        steps: [
          { uses: "actions/setup-node@v5", with: { "node-version": expr("inputs.version") } },
          { run: `npm ci ${expr("inputs.flags")}`, shell: "bash" },
        ],
      },
    }),
  });
  expect(job).toMatchObject({
    files: [shared, CI],
    setup: "npm ci --quiet",
    checks: { test: "cd 'my web' && npm test" },
    toolchains: [{ versions: ["22"] }],
  });
});

it("puts the likeliest job first", async () => {
  const names = ["e2e", "build", "unit-tests"];
  const jobs = Object.fromEntries(names.map((id) => [id, { steps: [{ run: `pytest ${id}` }] }]));
  const found = await jobsIn({ [CI]: workflow([], {}, { jobs }) });
  expect(found.map(({ checks }) => checks.test)).toEqual(
    ["unit-tests", "build", "e2e"].map((id) => `pytest ${id}`),
  );
});

it("gives Copilot's setup steps to the suite of a workflow, and to that of the manifests", async () => {
  const job = {
    services: { cache: { image: "redis", ports: ["6379:6379"] } },
    steps: [
      { uses: "actions/setup-node@v5", with: { "node-version": 24 } },
      { run: "npm ci\n./provision\nnpm run build" },
    ],
  };
  const jobs = await jobsIn({
    ...PACKAGE,
    [COPILOT]: stringify({ on: "workflow_dispatch", jobs: { "copilot-setup-steps": job } }),
    [CI]: workflow(["npm ci", "sh qa/all.sh"]),
  });
  expect(jobs).toMatchObject(
    ["sh qa/all.sh", "npm test"].map((suite) => ({
      setup: "npm ci && ./provision",
      checks: { test: `npm run build && ${suite}` },
      toolchains: [{ versions: ["24"], from: COPILOT }],
      services: [{ name: "cache", ports: [6379] }],
    })),
  );
});

describe("what init writes", () => {
  async function written(files) {
    const { config, workflow } = await startingPointOf(folderOf(files));
    return {
      config: readConfig(starterConfig(config)),
      job: parse(workflowText(workflow)).jobs.ralph,
    };
  }

  it("has the service, its variables, the toolchain and the workflow's suite", async () => {
    const { config, job } = await written({ [CI]: WITH_POSTGRES, ".nvmrc": "22\n" });

    expect(job.services).toEqual({
      db: {
        image: "postgres:17",
        env: { POSTGRES_PASSWORD: "a: b" },
        ports: ["5432:5432"],
        options: '--health-cmd "pg_isready" --health-interval 10s',
      },
    });
    expect(job.env).toEqual({ PGHOST: "localhost", PGPASSWORD: "a: b", PGPORT: "5432" });
    expect(job.steps[0]).toEqual({
      uses: expect.stringContaining("actions/setup-node@"),
      with: { "node-version": "22" },
    });
    expect(config).toMatchObject({ services: [5432], env: Object.keys(job.env) });
    expect(config.checks.test.run).toMatch(/^export NODE_OPTIONS=.*sh qa\/all.sh$/s);
  });

  it("keeps the manifests' suite, and adds nothing that is not needed", async () => {
    const ci = workflow(["sh qa/all.sh"], { env: { FORCE_COLOR: 1 } });
    const { config, job } = await written({ ...PACKAGE, [CI]: ci });

    expect(config).toMatchObject({ checks: { test: { run: "npm test" } }, env: [] });
    expect(job).toEqual(parse(workflowText()).jobs.ralph);
  });
});
