// The variables that `env` passes on. Ralph's own credentials are refused, and others redacted.
import { CONFIG_PATH } from "../../contract/config.ts";
import { RalphError } from "../../contract/errors.ts";
import type { Secrets } from "../../contract/secrets.ts";
import type { Folder } from "../../ecosystems/folder.ts";

/** What images of test databases and queues document, or what people type. None guards anything. */
const STOCK_PASSWORD =
  /^(postgres(ql)?|mysecretpassword|my-secret-pw|minioadmin|rabbitmq|changeme|(root|test)?_?password)$/i;

export async function guardVariables(
  names: string[],
  secrets: Secrets,
  root: Folder,
): Promise<void> {
  const held = names.find(
    (name) => /^(ACTIONS_\w*TOKEN|INPUT_)/.test(name) || secrets.knows(process.env[name] ?? ""),
  );
  if (held) {
    throw new RalphError(
      `"env" in ${CONFIG_PATH} names ${held}, which holds a credential that agents must not see. Remove it.`,
    );
  }

  const sensitive = names.filter((name) => /TOKEN|SECRET|KEY|PASSWORD|CREDENTIAL/i.test(name));
  if (sensitive.length === 0) return;
  // A value that a workflow spells out, such as a test database's password, is no secret.
  const workflows = root.open(".github/workflows");
  const texts = await Promise.all(workflows.paths.map((path) => workflows.read(path)));
  for (const value of sensitive.flatMap((name) => process.env[name] ?? [])) {
    const isPublic = STOCK_PASSWORD.test(value) || texts.some((text) => text?.includes(value));
    if (!isPublic) secrets.add(value);
  }
}
