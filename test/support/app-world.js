import { onTestFinished } from "vitest";
import { workflowText } from "../../src/contract/workflow.ts";
import { CREDENTIALS, freePort, hostedBy, PRIVATE_KEY, SECRET, startApp } from "./app.js";
import { startIssuer } from "./github/issuer.js";
import { WORKFLOW } from "./github/model/world.js";
import { startWorld } from "./world.js";

/** A world in which the App is installed, and whose jobs have `app-url` and `id-token: write`. */
export async function startAppWorld({ hasWorkflow = true, tokenLifeMs, ...options } = {}) {
  const issuer = await startIssuer();
  onTestFinished(() => issuer.close());
  const port = await freePort();
  const appUrl = `http://127.0.0.1:${port}`;
  const world = await startWorld({
    // Probot reaches any host but github.com as an Enterprise Server.
    apiPrefix: "/api/v3",
    inputs: { "app-url": appUrl },
    jobEnv: issuer.permit,
    ...options,
  });
  world.github.installApp({ privateKey: PRIVATE_KEY, secret: SECRET, tokenLifeMs });
  if (hasWorkflow) world.push("main", { [WORKFLOW]: workflowText({ appUrl }) });

  const env = { ...CREDENTIALS, ...hostedBy(world.github), RALPH_OIDC_ISSUER: issuer.url };
  const startCopy = (more) => startApp({ ...env, RALPH_APP_URL: appUrl, ...more });
  return { ...world, issuer, app: await startCopy({ PORT: port }), startCopy };
}
