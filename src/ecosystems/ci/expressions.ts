// Evaluates `${{ }}` as for a pull request on a Linux runner, as far as the files alone can tell.
import { data, Evaluator, type Expr, Lexer, Parser } from "@actions/expressions";
import { Grouping, Logical, Unary } from "@actions/expressions/ast";
import type { FunctionDefinition } from "@actions/expressions/funcs/info";
import { truthy } from "@actions/expressions/result";

/** These stand in a text for what cannot be known. No command or variable can hold a NUL. */
const UNKNOWN = "\0unknown\0";
const SECRET = "\0secret\0";

/** The shell fills these in, since only it knows where the checkout is. */
export const WORKSPACE = `\${GITHUB_WORKSPACE}`;
export const TEMP = `\${RUNNER_TEMP}`;

const MAX_LENGTH = 20_000;
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;

export type Values = Record<string, unknown>;

export interface Contexts {
  matrix: Values;
  inputs: Values;
  env: Record<string, string>;
  /** The published port of each service's port, as `job.services` gives them. */
  services: Values;
}

export const NO_CONTEXTS: Contexts = { matrix: {}, inputs: {}, env: {}, services: {} };

export function isKnown(text: string): boolean {
  return !text.includes("\0");
}

export function holdsSecret(text: string): boolean {
  return text.includes(SECRET);
}

/** Whether a text means the same wherever it is written, another workflow included. */
export function isPlain(text: string): boolean {
  return isKnown(text) && ![WORKSPACE, TEMP, "${{"].some((part) => text.includes(part));
}

export function fill(text: string, contexts: Contexts): string {
  if (text.length > MAX_LENGTH) return UNKNOWN;
  const filled = text.replace(EXPRESSION, (_, source: string) => {
    const value = attempt(() => evaluate(parse(source), contexts));
    return typeof value === "string" ? value : value.coerceString();
  });
  return filled.length > MAX_LENGTH ? UNKNOWN : filled;
}

export function fillEach(
  texts: Record<string, string>,
  contexts: Contexts,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, fill(text, contexts)]),
  );
}

/** Fills a value of any shape. A text that is one expression gives that expression's own type. */
export function fillValue(value: unknown, contexts: Contexts): unknown {
  if (Array.isArray(value)) return value.map((item) => fillValue(item, contexts));
  if (value && typeof value === "object") {
    const entries = Object.entries(value).map(([key, item]) => [key, fillValue(item, contexts)]);
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string") return value;
  const source = soleExpressionIn(value);
  if (source === undefined) return fill(value, contexts);
  const result = attempt(() => evaluate(parse(source), contexts));
  return typeof result === "string" ? result : JSON.parse(JSON.stringify(result, data.replacer));
}

/** Whether an `if` may hold. One that rests on a secret does not. */
export function mayHold(condition: string | undefined, contexts: Contexts): boolean {
  if (condition === undefined) return true;
  const result = attempt(() => truthOf(parse(soleExpressionIn(condition) ?? condition), contexts));
  return result !== false && result !== SECRET;
}

/** `a && b` is false when `b` is, though `a` be unknown. */
function truthOf(expression: Expr, contexts: Contexts): boolean | string {
  if (expression instanceof Grouping) return truthOf(expression.group, contexts);
  if (expression instanceof Unary) {
    const truth = truthOf(expression.expr, contexts);
    return typeof truth === "boolean" ? !truth : truth;
  }
  if (!(expression instanceof Logical)) {
    return attempt(() => truthy(evaluate(expression, contexts)));
  }

  const truths = expression.args.map((part) => truthOf(part, contexts));
  const decisive = expression.operator.lexeme === "||";
  return [decisive, SECRET, UNKNOWN].find((truth) => truths.includes(truth)) ?? !decisive;
}

function soleExpressionIn(text: string): string | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const [first] = text.matchAll(EXPRESSION);
  return first?.[0] === text.trim() ? first[1] : undefined;
}

class NeedsSecret extends Error {}

/** A faulty expression is as unknown as one that reads the event. */
function attempt<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    return error instanceof NeedsSecret ? SECRET : UNKNOWN;
  }
}

/** A context that ends the evaluation when it is asked for a value that is not known. */
class Context extends data.Dictionary {
  private readonly known: Values;
  private readonly otherwise: unknown;

  constructor(known: Values, otherwise: unknown) {
    super();
    this.known = known;
    this.otherwise = otherwise;
  }

  override get(key: string): data.ExpressionData {
    const name = Object.keys(this.known).find((name) => name.toLowerCase() === key.toLowerCase());
    const value = name === undefined ? this.otherwise : this.known[name];
    return value instanceof Context ? value : dataOf(value);
  }

  override pairs(): never {
    throw new Error("A whole context is not known.");
  }

  override values(): never {
    return this.pairs();
  }
}

function dataOf(value: unknown): data.ExpressionData {
  return JSON.parse(JSON.stringify(value ?? null), (key, item) => {
    if (typeof item !== "string" || isKnown(item)) return data.reviver(key, item);
    throw holdsSecret(item) ? new NeedsSecret() : new Error("The value is not known.");
  });
}

const GITHUB = { event_name: "pull_request", workspace: WORKSPACE, token: SECRET };
const RUNNER = { os: "Linux", arch: "X64", temp: TEMP, workspace: TEMP, debug: null };
/** Ralph restores no cache, so the steps that fill one must run. */
const ANY_STEP = new Context({ outputs: new Context({ "cache-hit": "" }, UNKNOWN) }, "success");

function contextsOf({ matrix, inputs, env, services }: Contexts): Values {
  return {
    github: new Context(GITHUB, UNKNOWN),
    runner: new Context(RUNNER, UNKNOWN),
    matrix: new Context(matrix, null),
    inputs: new Context(inputs, null),
    env: new Context(env, null),
    job: new Context({ services }, UNKNOWN),
    steps: new Context({}, ANY_STEP),
    secrets: new Context({}, SECRET),
    needs: UNKNOWN,
    strategy: UNKNOWN,
    vars: UNKNOWN,
  };
}

const STATUS = { success: true, always: true, failure: false, cancelled: false };
const FUNCTIONS = new Map<string, FunctionDefinition>(
  Object.entries(STATUS).map(([name, result]) => [
    name,
    { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(result) },
  ]),
);

function parse(source: string): Expr {
  const { tokens } = new Lexer(source).lex();
  return new Parser(tokens, Object.keys(contextsOf(NO_CONTEXTS)), [...FUNCTIONS.values()]).parse();
}

function evaluate(expression: Expr, contexts: Contexts): data.ExpressionData {
  return new Evaluator(expression, new Context(contextsOf(contexts), null), FUNCTIONS).evaluate();
}
