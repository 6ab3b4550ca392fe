// Probot's one-click registration, for an App that has no credentials yet.
import { appendFileSync, chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { run } from "probot";
import { parse, stringify } from "yaml";
import manifestText from "../../app.yml";
import type { Logger } from "./log.ts";
import { type AppSettings, WEBHOOK_PATH } from "./settings.ts";

const KEPT = ["APP_ID", "PRIVATE_KEY", "WEBHOOK_SECRET"];

export async function offerRegistration({ url }: AppSettings, log: Logger): Promise<void> {
  const envFile = resolve(".env");
  const manifest = { ...parse(manifestText), url, hook_attributes: { url: url + WEBHOOK_PATH } };

  // Probot takes the manifest and the page's heading from the current folder.
  const folder = mkdtempSync(join(tmpdir(), "ralph-app-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(0));
  const { name, description } = manifest;
  writeFileSync(join(folder, "app.yml"), stringify(manifest));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name, description }));
  process.chdir(folder);

  // Otherwise Probot installs a client for smee.io, and sends the webhooks through it.
  process.env.NO_SMEE_SETUP = "true";
  await run(() => {}, {
    log,
    updateEnv(given) {
      const values = Object.entries(given).filter(([key]) => KEPT.includes(key));
      save(envFile, [...values, ["RALPH_APP_URL", url]]);
      log.info(`The credentials are in ${envFile}.`);
      return given;
    },
  });
}

/** A later line outranks an earlier one, so what is there can stay. */
function save(file: string, values: [string, unknown][]): void {
  const lines = values.map(([key, value]) => `${key}=${`${value}`.replaceAll("\n", "\\n")}\n`);
  appendFileSync(file, "\n", { mode: 0o600 });
  chmodSync(file, 0o600);
  appendFileSync(file, lines.join(""));
}
