import { extname, parse } from "node:path";
import * as z from "zod";
import { RalphError } from "./errors.ts";
import { criteriaIn } from "./issue/checklist.ts";
import { findLists, listInFile } from "./issue/find-lists.ts";
import { withoutEmptyFields } from "./issue/form.ts";
import { sizeProblem } from "./issue/limits.ts";
import { readTasks } from "./issue/tasks.ts";
import { cleanTitle, splitTitle, titleInData } from "./issue/title.ts";
import { joinLines, type Line, visibleLines, withoutInvisible } from "./issue/visible.ts";
import { withPlainLineEnds } from "./markdown.ts";
import type { Task } from "./task.ts";
import { readYaml } from "./yaml.ts";

export { MAX_ISSUE_LENGTH } from "./issue/limits.ts";

const IssueText = z.object({
  title: z.string(),
  body: z.string(),
  comments: z.array(z.string()).default([]),
});
type IssueText = z.infer<typeof IssueText>;

/** Another issue or pull request. Only prompts read it, so it can add no task and no check. */
const Link = IssueText.extend({ number: z.int() });
export type Link = z.infer<typeof Link>;

/** The text that someone with write access approved. */
export const Issue = IssueText.extend({
  /** What the text refers to. Absent when empty, since stored evidence hashes the issue. */
  links: z.array(Link).optional(),
});
export type Issue = z.infer<typeof Issue>;

/** What the issue asks for. A change to the rest, which is background, is no new request. */
export function withoutLinks({ title, body, comments }: Issue): IssueText {
  return { title, body, comments };
}

export function textsOf({ title, body, comments }: IssueText): string[] {
  return [title, body, ...comments];
}

/** Never throws. Text past the size limits is left unread, for `listedTasks` to refuse. */
export function pinIssue(
  title: string,
  body: string | null | undefined,
  comments: string[] = [],
): Issue {
  const plain = {
    title: cleanTitle(title),
    body: withPlainLineEnds(body ?? ""),
    comments: comments.map(withPlainLineEnds),
  };
  if (sizeProblem(plain.body, plain.comments)) return plain;
  return {
    title: plain.title,
    body: bodyOf(cleanLines(plain.body)),
    comments: plain.comments.map((comment) => joinLines(cleanLines(comment))).filter(Boolean),
  };
}

/** For `ralph run FILE`. Throws for a file that is not text, or is JSON or YAML with no tasks. */
export function issueFromFile(fileName: string, text: string): Issue {
  const body = withPlainLineEnds(text);
  const name = cleanTitle(parse(fileName).name.replace(/[-_]+/g, " ")) || "Issue";
  if (sizeProblem(body)) return { title: name, body, comments: [] };
  if (body.includes("\0")) throw new RalphError(`${fileName} is not UTF-8 text. Save it as UTF-8.`);
  if (body.trim() === "") throw new RalphError(`${fileName} is empty. Write the request in it.`);

  // A task file is not Markdown: a `#` starts a comment, and `<!--` hides nothing.
  const opensWithHeading = /\.(md|markdown)$/i.test(fileName) && /^\s*#/.test(body);
  if (!opensWithHeading && listInFile(body)) {
    const visible = withoutInvisible(body).trimEnd();
    return { title: titleInData(visible) || name, body: visible, comments: [] };
  }
  if (/^\.(json|ya?ml)$/i.test(extname(fileName)) && findLists(body).length === 0) {
    readYaml({ name: fileName, text: body }, z.unknown());
    throw new RalphError(
      `${fileName} lists no tasks. Put them under "tasks", each with a "title", or write the request in a .md file.`,
    );
  }
  const { title, rest } = splitTitle(cleanLines(body));
  return { title: title || name, body: bodyOf(rest), comments: [] };
}

/** The tasks that the issue lists, or nothing when it is prose. */
export function listedTasks({ body, comments }: Issue): Task[] | undefined {
  const tooLong = sizeProblem(body, comments);
  if (tooLong) throw new RalphError(tooLong);
  const [list, second] = findLists(body);
  if (second) {
    throw new RalphError(
      `The issue, line ${second.line}: this is a second task list. List all tasks in one.`,
    );
  }
  return list && readTasks(list);
}

/** Whether the text must be edited before any run can start. */
export function isFaulty(issue: Issue): boolean {
  try {
    listedTasks(issue);
    return false;
  } catch {
    return true;
  }
}

/** The items of the body's checklists, ticked or not. */
export function checklistOf({ body }: Issue): string[] {
  return sizeProblem(body) ? [] : criteriaIn(body);
}

function cleanLines(markdown: string): Line[] {
  return withoutEmptyFields(visibleLines(markdown));
}

/** Around a task list, removed lines stay as blank ones, so that errors name the author's line. */
function bodyOf(lines: Line[]): string {
  const inPlace = lines.join("\n").trimEnd();
  return findLists(inPlace).length > 0 ? inPlace : joinLines(lines);
}
