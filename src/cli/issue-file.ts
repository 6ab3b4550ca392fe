import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { messageOf, RalphError } from "../contract/errors.ts";
import { type Issue, issueFromFile, MAX_ISSUE_LENGTH } from "../contract/issue.ts";

export async function readIssue(file: string): Promise<Issue> {
  const cannotRead = (error: unknown): never => {
    throw new RalphError(
      `Cannot read the issue from ${file}. Give the path of a text file. ${messageOf(error)}`,
    );
  };
  // No character takes more than four bytes.
  if ((await stat(file).catch(cannotRead)).size > 4 * MAX_ISSUE_LENGTH) {
    throw new RalphError(
      `${file} is longer than ${MAX_ISSUE_LENGTH} characters. Shorten or split it.`,
    );
  }
  return issueFromFile(basename(file), decoded(file, await readFile(file).catch(cannotRead)));
}

/** A lenient decoder would garble an example such as "café", and tests would then demand that. */
function decoded(file: string, bytes: Buffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RalphError(`${file} is not UTF-8 text. Save it as UTF-8.`);
  }
}
