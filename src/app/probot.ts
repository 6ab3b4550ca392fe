import { createProbot, type Probot, ProbotOctokit } from "probot";
import { messageOf, RalphError } from "../contract/errors.ts";
import type { Logger } from "./log.ts";
import { WEBHOOK_PATH } from "./settings.ts";

/** Bad credentials stop the App now, rather than fail each delivery later. */
export async function openProbot(log: Logger): Promise<Probot> {
  // Probot would fall back on a secret that everyone knows.
  if (!process.env.WEBHOOK_SECRET) {
    throw new RalphError("WEBHOOK_SECRET is not set. Set it to the App's webhook secret.");
  }
  // Probot's client only gets tokens. Ralph's own does the rest, and knows what is safe to repeat.
  const Octokit = ProbotOctokit.defaults({
    retry: { enabled: false },
    throttle: { enabled: false },
  });

  try {
    const probot = createProbot({ overrides: { log, Octokit, webhookPath: WEBHOOK_PATH } });
    await (await probot.auth()).auth({ type: "app" });
    return probot;
  } catch (error) {
    throw new RalphError(
      "Set APP_ID to the App's number, and PRIVATE_KEY to the contents of its .pem file or " +
        `PRIVATE_KEY_PATH to that file. Probot said: ${messageOf(error)}`,
    );
  }
}
