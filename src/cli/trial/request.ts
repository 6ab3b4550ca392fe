// What the agent is asked: the commit's message, and the issues that it refers to.
import { messageOf } from "../../contract/errors.ts";
import { type Issue, type Link, pinIssue } from "../../contract/issue.ts";
import type { Secrets } from "../../contract/secrets.ts";
import { head, oneLine } from "../../contract/text.ts";
import { connect, type GitHub } from "../../github/api/client.ts";
import { isUneditedSince } from "../../github/api/edits.ts";
import { referencesIn } from "../../github/references.ts";
import type { Local } from "../local.ts";
import { gitHubOf } from "../remotes.ts";

const MOST_READ = 5;
const MAX_BODY_LENGTH = 10_000;

interface Reader {
  local: Pick<Local, "repo" | "origin">;
  secrets: Secrets;
  signal: AbortSignal;
  say(line: string): void;
}

/** An issue is only linked, so that its author can add no task and no command. */
export async function requestOf(reader: Reader, commit: string): Promise<Issue> {
  const facts = await reader.local.repo.git(["log", "-1", "--format=%cI%n%s%n%b", commit]);
  const [date = "", subject = "", ...body] = facts.split("\n");
  const issue = pinIssue(subject, body.join("\n"));
  const links = await linkedIssues(reader, [issue.title, issue.body], date);
  return links.length > 0 ? { ...issue, links } : issue;
}

async function linkedIssues(reader: Reader, texts: string[], date: string): Promise<Link[]> {
  const { local, secrets, signal, say } = reader;
  const { apiUrl, token, repo, url } = gitHubOf(local.origin);
  const numbers = new Set(referencesIn(texts, url));
  const lacks = (number: number, why: string): void =>
    say(`The agent does not get #${number}: ${why}`);
  if (!repo || !token) {
    const why = repo ? "set GITHUB_TOKEN or GH_TOKEN to read it." : '"origin" is not on GitHub.';
    for (const number of numbers) lacks(number, why);
    return [];
  }

  secrets.add(token);
  const github = { api: connect({ apiUrl, token: async () => token, warn: say, signal }), repo };
  const links: Link[] = [];
  let left = MOST_READ;
  for (const number of numbers) {
    if (left-- <= 0) break;
    const { link, why, body } = await read(github, number, date).catch(
      (error): Reading => ({ why: oneLine(messageOf(error)) }),
    );
    if (link) links.push(link);
    if (why) lacks(number, why);
    // A squashed commit names its pull request, which in turn names the issue.
    for (const next of referencesIn([body ?? ""], url)) numbers.add(next);
  }
  return links;
}

interface Reading {
  link?: Link;
  why?: string;
  /** Of a pull request. */
  body?: string;
}

/** Comments, later edits and a pull request's own text may all tell how it was solved. */
async function read(github: GitHub, number: number, date: string): Promise<Reading> {
  const { data } = await github.api.issues.get({ ...github.repo, issue_number: number });
  if (data.pull_request) return { why: "it is a pull request.", body: data.body ?? "" };
  if (Date.parse(data.created_at) > Date.parse(date)) {
    return { why: "it was opened after the commit." };
  }
  if (!(await isUneditedSince(github, data, date))) {
    return { why: "it may have been edited since the commit." };
  }
  const { title, body } = pinIssue(data.title, data.body);
  return { link: { title, body: head(body, MAX_BODY_LENGTH), comments: [], number } };
}
