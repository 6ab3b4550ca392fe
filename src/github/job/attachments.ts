// A private repository's attachments are closed to a job's token. GitHub signs an address for each
// when it renders the text as HTML, so that is where Ralph looks next.
import { posix } from "node:path";
import { RalphError } from "../../contract/errors.ts";
import { memoize } from "../../contract/memoize.ts";
import { imagesIn } from "../../contract/rendered.ts";
import type { State } from "../../contract/state.ts";
import type { Attachments } from "../../loop/host.ts";
import { type GitHub, PAGE } from "../api/client.ts";
import { download } from "../api/download.ts";
import { optional } from "../api/errors.ts";
import { isAttachment } from "../attachment-hosts.ts";
import { conversationsOf } from "../runs.ts";
import type { JobContext } from "./context.ts";

const WITH_HTML = { mediaType: { format: "full" } };

export function attachmentsOf(
  { github, serverUrl, token }: Pick<JobContext, "github" | "serverUrl" | "token">,
  state: State,
): Attachments {
  const pages = [...conversationsOf(state), ...(state.issue.links ?? []).map((it) => it.number)];
  const imagesOn = memoize((page: string) => renderedImages(github, Number(page)));

  /** A signed address ends in the upload's id, which GitHub chose and so nobody can imitate. */
  async function signed(url: string, signal: AbortSignal): Promise<string | undefined> {
    const isSame = (other: string): boolean =>
      isAttachment(other, serverUrl) && nameOf(other).endsWith(nameOf(url));
    for (const page of pages) {
      signal.throwIfAborted();
      const found = (await imagesOn(String(page))).find(isSame);
      if (found) return found;
    }
    return undefined;
  }

  return {
    isAttachment: (url) => isAttachment(url, serverUrl),
    async download(url, limits): Promise<Buffer> {
      const options = { serverUrl, token, ...limits };
      const open = await download(url, options);
      if (open) return open;

      const address = await signed(url, limits.signal);
      const closed = address && (await download(address, options));
      if (closed) return closed;
      throw new RalphError("GitHub did not hand it out.");
    },
  };
}

function nameOf(address: string): string {
  return posix.parse(new URL(address).pathname).name;
}

/** The addresses of all the images on the page of an issue or a pull request. */
async function renderedImages({ api, repo }: GitHub, number: number): Promise<string[]> {
  const issue = { ...repo, ...WITH_HTML, issue_number: number };
  const pull = { ...repo, ...WITH_HTML, ...PAGE, pull_number: number };
  const topic = (await optional(api.issues.get(issue)))?.data;
  const comments = await optional(api.paginate(api.issues.listComments, { ...issue, ...PAGE }));

  const posts: { body_html?: string }[] = [topic ?? {}, ...(comments ?? [])];
  if (topic?.pull_request) {
    posts.push(...((await optional(api.paginate(api.pulls.listReviews, pull))) ?? []));
    posts.push(...((await optional(api.paginate(api.pulls.listReviewComments, pull))) ?? []));
  }
  return posts.flatMap(({ body_html }) => imagesIn(body_html ?? ""));
}
