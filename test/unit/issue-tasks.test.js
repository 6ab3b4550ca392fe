import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { issueFromFile, listedTasks, pinIssue } from "../../src/contract/issue.ts";

const read = (body) => listedTasks(pinIssue("Title", body));
const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;
const graph = (tasks) => tasks.map(({ id, dependencies }) => [id, ...dependencies].join(" "));
const json = (data, indent = 2) => JSON.stringify(data, null, indent);

describe("a ralph block", () => {
  const list = "tasks:\n  - id: 1\n    check: true\n  - id: 1.10\n    dependencies: 1";

  it("reads the example in the docs", () => {
    const [, example] = readFileSync("docs/reference/issues.md", "utf8").split(/^````.*\n/m);
    expect(graph(read(example))).toEqual(["normalize", "cli normalize"]);
  });

  it.each([
    fence("ralph", list),
    `\uFEFF~~~ Ralph\n${list}\n~~~`.replaceAll("\n", "\r\n"),
    `- Plan:\n${fence("RALPH", list).replace(/^/gm, "  ")}`,
  ])("reads %j", (body) => {
    expect(read(body)).toMatchObject([
      { id: "1", title: "1", check: "true" },
      { id: "1.10", dependencies: ["1"] },
    ]);
  });

  it("is ignored in a quote, a comment or another fence", () => {
    const block = fence("ralph", list);
    expect(read(block.replace(/^/gm, "> "))).toBeUndefined();
    expect(read(`<!--\n${block}\n-->`)).toBeUndefined();
    expect(read(`~~~text\n${block}\n~~~`)).toBeUndefined();
  });

  it.each([
    ["tasks:\n\t- id: a", "line 10: tabs cannot indent YAML"],
    ["tasks:\n  - id: a\n    chek: b", 'line 11: unknown key "chek". Did you mean "check"?'],
    ["tasks:\n  - description: a", "line 10: tasks[0] needs an id or a title"],
    ["tasks:\n  - { id: a, dependencies: a }", /line 8: .* cycle: a → a/],
    ["tasks:\n  - { id: a, dependencies: b }", /line 8: .* unknown dependency, "b"/],
    ["tasks: [{ id: a }, { id: a }]", /line 8: .* used twice/],
    ["tasks:\n  - title: Fix bug #12 in parser", 'line 10: YAML drops all from "#" on'],
    ["tasks:\n  - id: a\n    title: #12 is back", "line 11: YAML drops"],
    ['tasks:\n  - id: a\n    check: grep -q "a #b" x', "line 11: YAML drops"],
    ["- id: a", 'line 9: the text must list its tasks under "tasks", like'],
    ["id: a\ntitle: b", 'line 9: the text must list its tasks under "tasks", like'],
    ["task:\n  - id: a", 'line 9: unknown key "task". Did you mean "tasks"?'],
    ["tasks:\n  - Add login", "line 10: tasks[0] must be a mapping, with keys such as id, title"],
    ["", /line 8: .* no tasks/],
    [`tasks:${"\n- title: a".repeat(201)}`, /at most 200 tasks/],
    ["tasks: []\n```\n```ralph", "line 11: this is a second task list"],
  ])("names the author's line for fault %#", (text, message) => {
    const body = `<!-- a\nb -->\n### Logs\n\n_No response_\n\n### Plan\n${fence("ralph", text)}`;
    expect(() => read(body)).toThrow(message);
    expect(() => listedTasks(issueFromFile("a.md", body))).toThrow(message);
  });

  it.each([
    ["Fix it # soon", "Fix it"],
    ["Fix it ## soon\n#later", "Fix it"],
    ['"Fix #12" #soon', "Fix #12"],
    ["Port to C#7", "Port to C#7"],
  ])("reads the title %j", (written, title) => {
    expect(read(fence("ralph", `tasks:\n  - title: ${written}`))).toMatchObject([{ title }]);
  });

  it("makes ids that survive a change of order", () => {
    const titles = ["Café au lait!", "東京", "大阪", "a".repeat(99), "Fix 東京"];
    const idsOf = (names) =>
      read(fence("ralph", json({ tasks: names.map((title) => ({ title })) }))).map(({ id }) => id);
    expect(idsOf(titles)[0]).toBe("cafe-au-lait");
    expect(idsOf(titles.toReversed()).toReversed()).toEqual(idsOf(titles));
    expect(idsOf(["Same", "Same"])).toEqual(["same", "same-2"]);
  });
});

const STORIES = {
  project: "Shop",
  userStories: [
    { id: "US 2", title: "Pay", priority: 10, passes: true, dependsOn: ["US 1"], notes: "Cards" },
    { id: "US 1", title: "Cart", acceptanceCriteria: ["Adds"], priority: 2, notes: "" },
  ],
};

const GROUPS = {
  tasks: [
    { title: "Join", completed: true, parallel_group: 5 },
    { title: "Users", completed: false, parallel_group: 1 },
    { title: "Posts", parallel_group: 1 },
    { title: "Start" },
  ],
};

const SHARED = {
  title: "Parse",
  description: "All of it",
  quality_standard: "Solid",
  success_criteria: ["Parses"],
  anti_patterns: ["Regexes"],
  dependencies: [],
  test_strategy: "Units",
};

describe.each([
  [
    "user stories",
    STORIES,
    [
      { id: "us-1", title: "Cart", description: "", success_criteria: ["Adds"] },
      { id: "us-2", description: "notes: Cards", dependencies: ["us-1"] },
    ],
  ],
  [
    "groups",
    GROUPS,
    [
      { id: "join", dependencies: ["users", "posts"] },
      { id: "users", dependencies: ["start"] },
      { id: "posts", dependencies: ["start"] },
      { id: "start", dependencies: [] },
    ],
  ],
  [
    "a plan",
    [{ task_id: 1, ...SHARED, skills_to_use: ["tdd"] }],
    [{ id: "1", ...SHARED, skills: ["tdd"] }],
  ],
])("%s", (_, data, tasks) => {
  it.each([
    ["JSON", "json", json(data)],
    ["JSON with tabs", "json", json(data, "\t")],
    ["JSON on one line", "json", json(data, 0)],
    ["YAML", "yaml", stringify(data)],
  ])("as %s, wherever it stands", (_, language, text) => {
    const pasted = [text, fence(language, text), fence("", text), fence("ralph", text)];
    for (const list of pasted) {
      expect(read(list)).toMatchObject(tasks);
      expect(read(`Our plan is this:\n${list}\n\nThanks!`)).toMatchObject(tasks);
    }
    for (const name of [`plan.${language}`, "plan", "plan.md"]) {
      const file = `\uFEFF${text}`.replaceAll("\n", "\r\n");
      expect(listedTasks(issueFromFile(name, file))).toMatchObject(tasks);
    }
  });
});

describe("other tools' lists", () => {
  it("need no telltale key when they are the whole request", () => {
    const list = fence("yaml", "tasks:\n  - title: A\n    completed: false");
    expect(graph(read(`## Plan\n\n${list}`))).toEqual(["a"]);
    expect(graph(read(`Please do these:\n\n${list}`))).toEqual(["a"]);
  });

  it.each(["json", "ralph"])("may put a plan's items under tasks, in a %s fence", (language) => {
    const tasks = [
      { task_id: "T1", title: "A", skills_to_use: ["tdd"] },
      { task_id: "T2", title: "B", dependencies: ["T1"] },
    ];
    expect(read(fence(language, json({ tasks })))).toMatchObject([
      { id: "T1", skills: ["tdd"] },
      { id: "T2", dependencies: ["T1"] },
    ]);
  });

  it("are not Markdown when they are a file", () => {
    const issue = issueFromFile("t", "# note\nname: Shop\ntasks:\n  - title: Keep <!-- this -->");
    expect([issue.title, listedTasks(issue)[0].title]).toEqual(["Shop", "Keep <!-- this -->"]);
  });

  it.each([
    [json(STORIES).replace("dependsOn", "dependOn"), /line 9: unknown key "dependOn".*"dependsOn"/],
    [json(STORIES).replace('"Pay",', '"Pay"'), /line [67]: /],
    [json(STORIES).replace("10", '"high"'), "line 7: userStories[0].priority must be a number"],
    [json(STORIES).replace('"dependsOn"', '// why\n"dependsOn"'), "line 9: a comment starts"],
    [`tasks:\n- title: A\n  x: ${"[".repeat(60_000)}`, "line 3: values are nested more than 64"],
    [`tasks:\n- title: A\n${"- ".repeat(30_000)}`, "line 3: values are nested more than 64"],
    ["tasks:\n- &a { title: A, <<: *a }", "line 2: this alias holds itself"],
    ["tasks:\n\t- title: A", "line 2: tabs"],
  ])("name the line of fault %#", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it.each([
    `GET /tasks gives this:\n${fence("json", json({ tasks: [{ title: "Milk", completed: false }] }))}`,
    `It gives:\n${fence("json", '{"tasks": [{"title": "Milk"}, ...]}')}`,
    `The queue holds:\n${fence("json", json([{ task_id: 1, title: "Mail" }]))}`,
    fence("yaml", "tasks:\n  - name: Install\n    apt: { name: git }"),
    fence("json", json({ data: STORIES })),
    fence("text", json(STORIES)),
    "tasks:\n- fix the title: it is cut off\n- add a test",
    "[A link](https://example.com) and {braces}",
  ])("leave sample %# as prose", (body) => {
    expect(read(body)).toBeUndefined();
  });

  it.each([
    ["lists", (n) => `[${Array(9).fill(`*a${n}`)}]`],
    ["merges", (n) => `{ <<: [${Array(9).fill(`*a${n} `)}] }`],
  ])("refuse an alias bomb of %s", (_, level) => {
    const levels = Array.from({ length: 10 }, (_, n) => `a${n + 1}: &a${n + 1} ${level(n)}`);
    const bomb = ["a0: &a0 { x: 1 }", ...levels, "tasks: [{ title: A, notes: *a10 }]"];
    expect(() => read(bomb.join("\n"))).toThrow(/line \d+: .*alias.*Write the values out/);
  });
});

describe("other spellings", () => {
  const file = (data) => listedTasks(issueFromFile("plan.json", json(data)));
  const pair = (first, second, id = "id") => [
    { [id]: "a", title: "A", ...first },
    { [id]: "b", title: "B", ...second },
  ];

  it.each(["stories", "user_stories", "UserStories"])("of userStories: %s", (key) => {
    const data = { [key]: pair({ acceptance_criteria: ["Adds"] }, { dependencies: ["a"] }) };
    const tasks = [{ success_criteria: ["Adds"], description: "" }, { dependencies: ["a"] }];

    expect(file(data)).toMatchObject(tasks);
    expect(read(fence("ralph", stringify(data)))).toMatchObject(tasks);
    expect(read(`Our plan is this:\n${stringify(data)}`)).toMatchObject(tasks);
  });

  describe.each([
    ["stories", (...keys) => ({ userStories: pair(...keys) })],
    ["tasks", (...keys) => ({ tasks: pair(...keys) })],
    ["a plan", (...keys) => pair(...keys, "task_id")],
  ])("in %s", (_, listOf) => {
    it.each([
      [{ dependencies: ["b"] }, {}, ["a b", "b"]],
      [{ dependsOn: "b" }, {}, ["a b", "b"]],
      [{ depends_on: ["b"], dependencies: [] }, {}, ["a b", "b"]],
      [{ "Blocked by": ["b"] }, {}, ["a b", "b"]],
      [{ requires: ["b"] }, {}, ["a b", "b"]],
      [{ requires: ["Node 20"] }, {}, ["a", "b"]],
      [{}, { blocks: ["a"] }, ["a b", "b"]],
      [{ parallelGroup: 2 }, { parallel_group: 1 }, ["a b", "b"]],
      [{ phase: 2 }, { phase: 1 }, ["a b", "b"]],
      [{ dependsOn: ["b"] }, { phase: 1 }, ["a b", "b"]],
      [{ priority: 2 }, { priority: 1 }, ["b", "a"]],
      [{ order: 2 }, { order: 1 }, ["b", "a"]],
      [{ skip: false }, { status: "pending" }, ["a", "b"]],
    ])("%j and %j give %j", (first, second, order) => {
      expect(graph(file(listOf(first, second)))).toEqual(order);
    });

    it("keep criteria and protected files", () => {
      const tasks = file(listOf({ acceptanceCriteria: "Adds" }, { protect: "test/**" }));
      expect(tasks).toMatchObject([{ success_criteria: ["Adds"] }, { protect: ["test/**"] }]);
    });

    it.each([
      [{ skip: true }, /line [56]: "skip: true" rules this task out/],
      [{ status: "Won't do" }, "rules this task out"],
      [{ enabled: false }, "rules this task out"],
      [{ deps: ["c"] }, 'unknown dependency, "c"'],
    ])("refuse %j", (first, message) => {
      expect(() => file(listOf(first, {}))).toThrow(message);
    });
  });

  it.each([
    ["low", "High", ["b", "a"], ""],
    ["P2", "P0", ["b", "a"], ""],
    ["soon", "whenever", ["a", "b"], "priority: soon"],
  ])("of a task's priority: %s and %s", (first, second, order, description) => {
    const tasks = file({ tasks: pair({ priority: first }, { priority: second }) });
    expect([graph(tasks), tasks[0].description]).toEqual([order, description]);
  });

  it("are read in a ralph block too", () => {
    const block = fence("ralph", stringify({ tasks: pair({ dependsOn: ["b"] }, {}) }));
    expect(graph(read(block))).toEqual(["a b", "b"]);
  });

  it.each([
    [{ executionOrder: ["b", "a"] }, 'line 2: Ralph does not read "executionOrder"'],
    [{ dependencies: { a: ["b"] } }, 'line 2: Ralph does not read "dependencies"'],
    [{ stories: [{ title: "C" }] }, 'line 2: "stories" is a second task list'],
  ])("beside the list are refused: %j", (keys, message) => {
    expect(() => file({ ...keys, tasks: pair() })).toThrow(message);
  });

  it("beside the list are left to the agents when they name no task", () => {
    const keys = { dependencies: ["react"], outOfScope: ["Caching"] };
    expect(graph(file({ ...keys, tasks: pair() }))).toEqual(["a", "b"]);
  });
});
