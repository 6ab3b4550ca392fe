// What `--help` adds under each command's flags.

const EXAMPLES: Record<string, string[]> = {
  ralph: [
    "ralph prove my-branch",
    "ralph init",
    "RALPH_API_KEY=... ralph run fix-parser.md",
    "ralph verify ralph/fix-parser",
    "ralph run --help",
  ],
  init: ["ralph init", "ralph init --agent codex --uses my-org/ralph@v1"],
  doctor: [
    "RALPH_API_KEY=... ralph doctor",
    'GH_TOKEN="$(gh auth token)" ralph doctor --online',
    "ralph doctor --agent command --agent-command my-agent",
  ],
  trial: [
    "ralph trial --replay --last 20",
    "ralph trial --replay 4be91c0 v2.1.0 --json",
    "RALPH_API_KEY=... ralph trial --last 20 --usd 40",
    "RALPH_API_KEY=... ralph trial --compare fresh.yml continued.yml --baseline",
    "ralph trial --join shard-1.json shard-2.json",
  ],
  run: [
    "RALPH_API_KEY=... ralph run fix-parser.md",
    'ralph run fix-parser.md --retry --guidance "Keep the old flag working"',
    "ralph run fix-parser.md --update",
    "ralph run bug-report.md --reproduce",
    "ralph run fix-parser.md --agent command --agent-command my-agent --json",
  ],
  verify: ["ralph verify ralph/issue-7", "ralph verify upstream/ralph/issue-7 --remote upstream"],
  prove: ["ralph prove fix-parser", "ralph prove origin/fix-parser --base origin/next --json"],
  show: [
    "ralph show",
    "ralph show issue-7",
    "ralph show issue-7 --report",
    "ralph show issue-7 --evidence > ralph-evidence.json",
    "ralph show issue-7 parser/worker-2 --only diff",
  ],
  stats: ["ralph stats", "ralph stats --json"],
  learnings: ["ralph learnings", "ralph learnings --remove 3f9a1c2"],
  serve: ['APP_ID=1 PRIVATE_KEY="$(cat key.pem)" WEBHOOK_SECRET=... RALPH_APP_URL=... ralph serve'],
};

const EXIT_CODES: Record<string, string> = {
  doctor: "0 if Ralph can work here, 1 if something needs fixing",
  trial: "0 whatever the commits' outcomes, 1 if it stopped early, 2 if it could not be tried",
  prove: "0 for proven, 1 for unproven and broken, 2 if it could not be tried",
  run: "0 for accepted, no-change and reproduced, 2 for error, 1 for any other outcome",
  verify: "0 if the evidence reproduces, 1 if it does not, 2 if it could not be tried",
};

export function helpFor(command: string): string {
  const examples = (EXAMPLES[command] ?? []).map((example) => `\n  ${example}`);
  const exit = EXIT_CODES[command] ? `\n\nExit code: ${EXIT_CODES[command]}.` : "";
  return `\nExamples:${examples.join("")}${exit}`;
}
