// Ralph cannot run an action. For the well-known ones, a command does the same.
import type { Step } from "./steps.ts";

type Inputs = Step["with"];

const COMMANDS: Record<string, (inputs: Inputs) => string | false | undefined> = {
  "actions-rs/cargo": ({ command, args = "" }) => `cargo ${command} ${args}`,
  "bahmutov/npm-install": (inputs) => inputs["install-command"] ?? "npm ci",
  "coactions/setup-xvfb": ({ run }) => run,
  "gabrielbb/xvfb-action": ({ run }) => run,
  "gradle/gradle-build-action": (inputs) => inputs.arguments && `./gradlew ${inputs.arguments}`,
  "nick-fields/retry": ({ command }) => command,
  "php-actions/composer": () => "composer install --no-interaction",
  "pnpm/action-setup": ({ run_install: asked = "" }) =>
    !/^(?:|false|null)$/.test(asked) && "pnpm install",
  "ramsey/composer-install": () => "composer install --no-interaction",
  "ruby/setup-ruby": (inputs) => inputs["bundler-cache"] === "true" && "bundle install",
};

/** A step that runs a script, in place of one that uses such an action. */
export function asScript(step: Step): Step {
  const run = Object.hasOwn(COMMANDS, step.action) && COMMANDS[step.action]?.(step.with);
  if (!run) return step;
  return { ...step, run, shell: "", folder: step.with["working-directory"] ?? "" };
}

/** Where the job puts the repository, within its workspace. Undefined if it needs another too. */
export function checkoutPathOf(steps: Step[]): string | undefined {
  const checkouts = steps.filter(({ action }) => action === "actions/checkout");
  const isOther = ({ with: inputs }: Step): boolean => /^[\w.-]+\//.test(inputs.repository ?? "");
  return checkouts.some(isOther) ? undefined : (checkouts[0]?.with.path ?? "");
}
