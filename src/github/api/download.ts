// Downloads one attachment. Redirects are followed by hand, so that each can be refused.
import { RalphError } from "../../contract/errors.ts";
import { isOnServer, mayRedirectTo } from "../attachment-hosts.ts";
import type { TokenSource } from "./client.ts";

const MOST_REDIRECTS = 3;

export interface Download {
  serverUrl: string;
  token: TokenSource;
  maxBytes: number;
  signal: AbortSignal;
}

/** Undefined when GitHub does not show it to this token, or redirects to another host. */
export async function download(address: string, options: Download): Promise<Buffer | undefined> {
  const { serverUrl, token, maxBytes, signal } = options;
  let url = new URL(address);
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const headers = new Headers();
    if (isOnServer(url, serverUrl)) headers.set("authorization", `token ${await token()}`);
    const response = await fetch(url, { headers, signal, redirect: "manual" });
    // A page that asks to sign in has status 200 too.
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    if (response.ok && !isPage) return bodyOf(response, maxBytes);

    await response.body?.cancel();
    const location = response.headers.get("location");
    if (!location) return undefined;
    url = new URL(location, url);
    if (!mayRedirectTo(url.href, serverUrl)) return undefined;
  }
  return undefined;
}

/** Counts the bytes as they come, since the stated length may be missing or wrong. */
async function bodyOf({ body }: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new RalphError("It is too large.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
