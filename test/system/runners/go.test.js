import { join } from "node:path";
import { expect, it } from "vitest";
import { CACHE } from "../../support/build.js";
import { check } from "../../unit/results/check.js";

// An empty cache costs half a minute for each test.
const env = { GOCACHE: join(CACHE, "go"), GOPROXY: "off", GOTOOLCHAIN: "local", CGO_ENABLED: "0" };
const go = (command, files) =>
  check(command, { "go.mod": "module example.com/m\ngo 1.21\n", ...files }, env);
const suite = (body, ...imports) =>
  `package p\n${["testing", ...imports].map((name) => `import "${name}"\n`).join("")}${body}`;
const ADDS = suite("func TestAdds(t *testing.T) {}");

it("names Go's tests, and prints text as go does", async () => {
  const { code, output, tests } = await go("go test ./...", {
    "a_test.go": ADDS,
    "sum/sum_test.go": suite(`
      func TestCarries(t *testing.T) { t.Error("lost the carry") }
      func TestSkipped(t *testing.T) { t.Skip() }
      func TestTable(t *testing.T) {
        t.Run("one row", func(t *testing.T) { t.Parallel(); t.Log("quiet") })
      }`),
    "untested/a.go": "package p",
  });

  expect(tests).toEqual([
    ". | TestAdds | passed",
    "sum | TestCarries | failed",
    "sum | TestSkipped | skipped",
    "sum | TestTable > one_row | passed",
    "sum | TestTable | passed",
  ]);
  expect(output).toContain("lost the carry");
  expect(output).not.toMatch(/quiet|"Action"/);
  expect(code).toBe(1);
});

it("fails the packages that do not build or end early", async () => {
  const { tests } = await go("go test ./...", {
    "build/a_test.go": suite("func TestT(t *testing.T) { missing() }"),
    "exit/a_test.go": suite("func TestT(t *testing.T) { syscall.Exit(0) }", "syscall"),
    "init/a_test.go": suite("func init() { os.Exit(0) }\nfunc TestT(t *testing.T) {}", "os"),
    "panic/a_test.go": suite("func TestT(t *testing.T) { panic(1) }"),
    "vet/a_test.go": suite(`func TestT(t *testing.T) { t.Logf("%d", "a") }`),
  });

  expect(tests).toEqual([
    "build | * | failed",
    "exit | * | failed",
    "init | * | failed",
    "panic | * | failed",
    "panic | TestT | failed",
    "vet | * | failed",
  ]);
});

it.each([
  "go vet ./... && go test -v ./...",
  "go test -cover ./...",
  "go test -json ./...",
  "go test -bench . -benchtime 1x ./...",
  "go -C sum test",
  "cd sum && go test a_test.go",
])("counts a test once: %s", async (command) => {
  const files = {
    "sum/a_test.go": `${ADDS}\nfunc BenchmarkAdds(b *testing.B) {}`,
    "untested/a.go": "package p\nfunc One() int { return 1 }",
    "types/a.go": "package p\ntype T int",
  };

  expect(await go(command, files)).toMatchObject({ code: 0, tests: ["sum | TestAdds | passed"] });
});

it("leaves alone a go test that a test starts", async () => {
  const spawns = `func TestSpawns(t *testing.T) {
    if exec.Command("go", "test", "./testdata").Run() != nil { t.Fail() }
  }`;
  const files = { "a_test.go": suite(spawns, "os/exec"), "testdata/a_test.go": ADDS };

  expect((await go("go test ./...", files)).tests).toEqual([". | TestSpawns | passed"]);
});

it("leaves other go commands alone", async () => {
  expect(await go("go help test", {})).toMatchObject({ code: 0, tests: undefined });
});

it("reads examples, fuzz seeds and tests that leave a line unfinished", async () => {
  const body = `
    func TestPrints(t *testing.T) { fmt.Print("no newline") }
    func FuzzSum(f *testing.F) { f.Add(1); f.Fuzz(func(t *testing.T, n int) {}) }
    func TestMain(m *testing.M) { m.Run(); fmt.Print("cleaned up") }
    func Example() {
      fmt.Println(1)
      // Output: 1
    }`;

  expect((await go("go test", { "a_test.go": suite(body, "fmt") })).tests).toEqual([
    ". | Example | passed",
    ". | FuzzSum > seed#0 | passed",
    ". | FuzzSum | passed",
    ". | TestPrints | passed",
  ]);
});
