import { count } from "../text.ts";

/** GitHub's own limits, in characters. */
export const MAX_ISSUE_LENGTH = 65_536;
export const MAX_TITLE_LENGTH = 256;

/** Of all comments together. */
const MAX_COMMENTS_LENGTH = 4 * MAX_ISSUE_LENGTH;

/** Why these texts are too long to read, if they are. */
export function sizeProblem(body: string, comments: string[] = []): string | undefined {
  if (isLonger(body, MAX_ISSUE_LENGTH)) {
    const limit = count(MAX_ISSUE_LENGTH, "character");
    return `The issue is longer than ${limit}. Split it, or commit the details as a file and name that.`;
  }
  if (isLonger(comments.join(""), MAX_COMMENTS_LENGTH)) {
    const limit = count(MAX_COMMENTS_LENGTH, "character");
    return `The issue's comments are longer than ${limit} in all. Sum them up in a new issue.`;
  }
  return undefined;
}

/** A character takes one or two of a string's units. */
function isLonger(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}
