import type { Probot } from "probot";
import * as z from "zod";
import { fingerprint } from "../contract/digest.ts";
import { messageOf } from "../contract/errors.ts";
import { unless } from "../github/api/errors.ts";
import { onCommand } from "./commands.ts";
import { type AppContext, createContext } from "./context.ts";
import { HttpError } from "./http-error.ts";
import { Installations } from "./installations.ts";
import { onCiEnd, onRefPush } from "./keep-green.ts";
import * as payloads from "./payloads.ts";
import { Recent } from "./recent.ts";
import { onPress, onReview } from "./retries.ts";
import type { AppSettings } from "./settings.ts";
import { onPush } from "./stale.ts";
import { onJobEnd } from "./watchdog.ts";

type Handler<Payload> = (
  context: AppContext,
  payload: Payload,
  delivery: { id: string; name: string },
) => Promise<void>;

export async function subscribe(probot: Probot, settings: AppSettings): Promise<void> {
  const installations = new Installations(await probot.auth());
  const recent = new Recent();

  function on<Payload extends payloads.Delivery>(
    event: Parameters<Probot["on"]>[0],
    schema: z.ZodType<Payload>,
    handle: Handler<Payload>,
  ): void {
    probot.on(event, async (context) => {
      const { data: payload, error } = schema.safeParse(context.payload);
      if (error) throw new HttpError(400, `The payload is malformed. ${z.prettifyError(error)}`);
      if (!payload.installation) return;

      const warn = (line: string): void => context.log.warn(line);
      const connection = { ...installations.connectionTo(payload.installation.id), warn };
      const work = (): Promise<void> =>
        handle(createContext(connection, payload, settings), payload, context);
      // What the event was about may have been deleted since.
      await unless([404, 410], recent.once(fingerprint([context.id, payload]), work)).catch(
        (cause) => {
          // Probot would answer the delivery with the status of GitHub's error, so that is dropped.
          throw new Error(messageOf(cause));
        },
      );
    });
  }

  on("issues.labeled", payloads.IssueLabelled, onCommand);
  on("pull_request.labeled", payloads.PullLabelled, onCommand);
  on("issue_comment.created", payloads.Commented, onCommand);
  on("pull_request_review.submitted", payloads.Reviewed, onReview);
  on(["check_run.requested_action", "check_run.rerequested"], payloads.Pressed, onPress);
  on("pull_request.synchronize", payloads.Pushed, onPush);
  on("workflow_run.completed", payloads.JobEnded, onJobEnd);
  on(["workflow_run.completed", "check_suite.completed"], payloads.CiEnded, onCiEnd);
  on(["check_run.completed", "status"], payloads.CiEnded, onCiEnd);
  on("push", payloads.RefPushed, onRefPush);
}
