// Usage: node scripts/count-tests.js REPORT...
// Adds up vitest's JSON reports. A test that did not run, or a file that did not load, has failed.
import { existsSync, readFileSync } from "node:fs";

let passed = 0;
const failures = [];

for (const report of process.argv.slice(2)) {
  if (!existsSync(report)) {
    failures.push(`no report: ${report}`);
    continue;
  }
  for (const file of JSON.parse(readFileSync(report, "utf8")).testResults) {
    const others = file.assertionResults.filter(({ status }) => status !== "passed");
    passed += file.assertionResults.length - others.length;
    failures.push(...others.map(({ status, fullName }) => `${status}: ${fullName}`));
    if (file.status === "failed" && others.length === 0) failures.push(`failed: ${file.name}`);
  }
}

for (const failure of failures) console.log(failure);
console.log(`${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length === 0 && passed > 0 ? 0 : 1;
