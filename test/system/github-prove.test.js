import { expect, it } from "vitest";
import { HONEST, startPull } from "../support/pull-to-prove.js";

it("`command: prove` reports on a fork with a token that can only read", async () => {
  const { github, prove } = await startPull({
    fork: true,
    config: "checks: { test: node --test }\n",
    change: {
      ...HONEST,
      "extra.js": "export const unused = 1;\n",
      ".github/ralph.yml": "checks: { test: exit 1 }\n",
    },
    settings: { permissions: { contents: "read", issues: "none", "pull-requests": "none" } },
  });

  const job = await prove();

  expect(job).toMatchObject({ code: 0, outcome: "proven" });
  expect(job.summary).toMatch(/Proven.*joins words/s);
  expect(job.log).toContain("::notice title=Not proven,file=extra.js,line=1");
  const paths = github.requests.map(({ path, query }) => query.service ?? path.split("/").at(-1));
  expect(new Set(paths)).toEqual(new Set(["git-upload-pack"]));
});
