import type { GitHub } from "../github/api/client.ts";

export async function readFile({ api, repo }: GitHub, ref: string, path: string): Promise<string> {
  // Only the raw form serves a file of more than 1 MB.
  const file = { path, ref, mediaType: { format: "raw" } };
  return textOf((await api.repos.getContent({ ...repo, ...file })).data);
}

/** Octokit decodes a reply by its content type, which varies for a raw file. */
function textOf(data: unknown): string {
  if (data instanceof ArrayBuffer) return new TextDecoder().decode(data);
  if (typeof data === "string") return data;

  // A server that ignores the media type sends the file in its usual wrapping.
  const { encoding, content = "" } = data as { encoding?: string; content?: string };
  return encoding === "base64" ? Buffer.from(content, "base64").toString() : JSON.stringify(data);
}
