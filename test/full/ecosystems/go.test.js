import { it } from "vitest";
import { go } from "../../../src/ecosystems/go.ts";
import { expectFailure, setUp } from "./commands.js";
import { expectStory } from "./story.js";

const moduleOf = (name) => `module example.com/${name}\n\ngo 1.21\n`;
const zero = (value) => `package sums\n\nfunc Zero() int { return ${value} }\n`;
const testOf = (name, condition) =>
  `package sums\n\nimport "testing"\n\nfunc Test${name}(t *testing.T) {\n\tif !(${condition}) {\n\t\tt.Fail()\n\t}\n}\n`;

it("catches a regression and takes a new module", async () => {
  await expectStory({
    files: {
      "go.mod": moduleOf("sums"),
      "go.sum": "",
      "zero.go": zero(0),
      "zero_test.go": testOf("Zero", "Zero() == 0"),
    },
    tests: { "add_test.go": testOf("Adds", 'Add(999, 1) == "1,000"') },
    check: "go test -run TestAdds ./...",
    code: {
      "go.mod": `${moduleOf("sums")}\nrequire github.com/dustin/go-humanize v1.0.1\n`,
      "add.go": `package sums\n\nimport "github.com/dustin/go-humanize"\n\nfunc Add(a, b int64) string { return humanize.Comma(a + b) }\n`,
      "zero.go": zero("1 - 1"),
    },
    regression: { "zero.go": zero(1) },
    broken: "TestZero",
    lockfile: "go.sum",
    added: "go-humanize",
  });
});

it("tests each module of a workspace that has none at its root", async () => {
  const modules = ["a", "b"].map((name) => ({
    [`${name}/go.mod`]: moduleOf(name),
    [`${name}/zero.go`]: zero(0),
    [`${name}/zero_test.go`]: testOf("Zero", "Zero() == 0"),
  }));
  const workspace = { "go.work": "go 1.21\n\nuse (\n\t./a\n\t./b\n)\n" };
  const check = await setUp(go, Object.assign(workspace, ...modules));

  expectFailure(await check("sed -i s/0/1/ a/zero.go"), /FAIL\s+example.com\/a.*ok\s+\S+\/b/s);
});
