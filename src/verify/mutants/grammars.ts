// The languages whose code Ralph can mutate. This file is bundled apart, and loaded on first use.
import type { Parser } from "@lezer/common";
import { parser as cpp } from "@lezer/cpp";
import { parser as go } from "@lezer/go";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as php } from "@lezer/php";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";

export interface Grammar {
  language: "javascript" | "python" | "go" | "rust" | "java" | "c" | "php";
  parser: Parser;
}

const GRAMMARS: [file: RegExp, language: Grammar["language"], parser: Parser][] = [
  [/\.([cm]?js|jsx)$/, "javascript", javascript.configure({ dialect: "jsx" })],
  [/(?<!\.d)\.[cm]?ts$/, "javascript", javascript.configure({ dialect: "ts" })],
  [/\.tsx$/, "javascript", javascript.configure({ dialect: "ts jsx" })],
  [/\.py$/, "python", python],
  [/\.go$/, "go", go],
  [/\.rs$/, "rust", rust],
  [/\.java$/, "java", java],
  [/\.([ch](pp|xx)?|cc|hh)$/, "c", cpp],
  [/\.php$/, "php", php],
];

export function grammarOf(path: string): Grammar | undefined {
  const found = GRAMMARS.find(([file]) => file.test(path));
  return found && { language: found[1], parser: found[2] };
}
