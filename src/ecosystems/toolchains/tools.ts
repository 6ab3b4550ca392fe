import type { Wanted } from "./wanted.ts";

export type ToolName = Wanted["tool"];

interface Tool {
  title: string;
  /** Prints the version. The program is in an installation's `bin`. */
  ask: [program: string, ...args: string[]];
  /** Finds each version in what that prints, where it is not simply the first number. */
  answer?: RegExp;
  /** How many numbers name a release that only gets compatible updates: Node 22, Python 3.12. */
  digits: 1 | 2;
  /** The step of a workflow that installs a version, as one line of YAML. */
  step(version: string): string;
}

const action =
  (uses: string, input: string, others = "") =>
  (version: string): string =>
    `- { uses: ${uses}, with: { ${others}${input}: "${version}" } }`;

export const TOOLS: Record<ToolName, Tool> = {
  node: {
    title: "Node",
    ask: ["node", "--version"],
    digits: 1,
    step: action("actions/setup-node@v5", "node-version"),
  },
  python: {
    title: "Python",
    ask: ["python3", "--version"],
    digits: 2,
    step: action("actions/setup-python@v6", "python-version"),
  },
  go: {
    title: "Go",
    ask: ["go", "version"],
    digits: 2,
    step: action("actions/setup-go@v6", "go-version"),
  },
  rust: {
    title: "Rust",
    ask: ["rustc", "--version"],
    digits: 2,
    step: (version) => `- run: rustup toolchain install ${version}`,
  },
  java: {
    title: "Java",
    ask: ["java", "-version"],
    // Java 8 calls itself 1.8.
    answer: / version "(?:1\.)?([\d.]+)/g,
    digits: 1,
    step: action("actions/setup-java@v5", "java-version", "distribution: temurin, "),
  },
  ruby: {
    title: "Ruby",
    ask: ["ruby", "--version"],
    digits: 2,
    step: action("ruby/setup-ruby@v1", "ruby-version"),
  },
  php: {
    title: "PHP",
    ask: ["php", "--version"],
    answer: /^PHP (\d[\d.]*)/gm,
    digits: 2,
    step: action("shivammathur/setup-php@v2", "php-version"),
  },
  dotnet: {
    title: ".NET",
    // It has several at once, and picks one by global.json.
    ask: ["dotnet", "--list-sdks"],
    answer: /^(\d[\d.]*)/gm,
    digits: 2,
    step: action("actions/setup-dotnet@v5", "dotnet-version"),
  },
};

export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

/** `22` for Node 22.14.0, and `3.12` for Python 3.12.1. */
export function releaseOf(tool: ToolName, version: string): string {
  return version.split(".").slice(0, TOOLS[tool].digits).join(".");
}
