// Downloads through the batch API of Git LFS.
import pRetry from "p-retry";
import * as z from "zod";
import { authorization, type Origin, tokenFor } from "./origin.ts";

export interface Pointer {
  oid: string;
  size: number;
}

const MEDIA_TYPE = "application/vnd.git-lfs+json";
const ANSWER_TIMEOUT_MS = 60_000;
const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

const Link = z.object({
  href: z.url({ protocol: /^https?$/ }),
  header: z.record(z.string(), z.string()).nullish(),
});

const Offer = z.object({
  oid: z.string(),
  authenticated: z.boolean().nullish(),
  actions: z.object({ download: Link.optional() }).nullish(),
  error: z.object({ message: z.string() }).nullish(),
});

export type Offer = z.infer<typeof Offer>;

/** The server has answered, and would answer the same again. */
class Refused extends Error {}

export function offersFor(origin: Origin, server: string, objects: Pointer[]): Promise<Offer[]> {
  return retrying(async () => {
    const response = await request(`${server}/objects/batch`, {
      method: "POST",
      headers: { accept: MEDIA_TYPE, "content-type": MEDIA_TYPE, ...(await login(origin, server)) },
      body: JSON.stringify({ operation: "download", transfers: ["basic"], objects }),
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    });
    const answer = z.object({ objects: z.array(Offer) }).safeParse(await response.json());
    if (!answer.success) throw new Refused("the server's answer is not one of Git LFS");
    return answer.data.objects;
  });
}

export async function download(
  origin: Origin,
  offer: Offer | undefined,
  save: (content: AsyncIterable<Uint8Array>) => Promise<void>,
): Promise<void> {
  const link = offer?.actions?.download;
  if (!link) throw new Error(offer?.error?.message ?? "the server does not offer it");
  await retrying(async () => {
    const headers = new Headers(offer.authenticated ? {} : await login(origin, link.href));
    for (const [name, value] of Object.entries(link.header ?? {})) headers.set(name, value);
    const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
    const { body } = await request(link.href, { headers, signal });
    if (body) await save(body);
  });
}

/** `fetch` drops this header when it is redirected to another host. */
async function login(origin: Origin, address: string): Promise<Record<string, string>> {
  const token = await tokenFor(origin, address);
  return token ? { authorization: authorization(token) } : {};
}

async function request(address: string, options: RequestInit): Promise<Response> {
  const response = await fetch(address, options);
  if (response.ok) return response;
  await response.body?.cancel();
  const words = `${new URL(address).host} answered ${response.status}`;
  throw response.status >= 500 || response.status === 429 ? new Error(words) : new Refused(words);
}

function retrying<Result>(action: () => Promise<Result>): Promise<Result> {
  const shouldRetry = ({ error }: { error: Error }): boolean => !(error instanceof Refused);
  return pRetry(action, { retries: 2, minTimeout: 500, randomize: true, shouldRetry });
}
