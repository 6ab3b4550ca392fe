// All that needs AWS's libraries: signing a request, and Bedrock's binary stream.
import { defaultProvider } from "@aws-sdk/credential-provider-node";
import { Sha256 } from "@smithy/core/checksum";
import { EventStreamCodec, getChunkedStream } from "@smithy/core/event-streams";
import { FetchHttpHandler } from "@smithy/fetch-http-handler";
import { SignatureV4 } from "@smithy/signature-v4";
import type { Piece, Redact } from "../../sandbox/relay.ts";
import type { SignIn } from "../providers/credential.ts";

export function signer(region: string): SignIn["credential"] {
  // Its own handler ignores HTTPS_PROXY, which `fetch` honours here.
  const find = defaultProvider({
    clientConfig: { region, requestHandler: new FetchHttpHandler() },
  });

  return async ({ url, headers, body }) => {
    const credentials = await find();
    const signature = new SignatureV4({ service: "bedrock", region, credentials, sha256: Sha256 });
    const signed = await signature.sign({
      method: "POST",
      protocol: url.protocol,
      hostname: url.hostname,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers,
      body,
    });
    const secrets = [credentials.secretAccessKey, credentials.sessionToken ?? ""];
    return { headers: signed.headers, secrets };
  };
}

/** Each frame holds one of Anthropic's events in base64, or one of Bedrock's errors. */
export async function* bedrockEvents(
  chunks: AsyncIterable<Uint8Array>,
  redact: Redact,
): AsyncGenerator<Piece> {
  const codec = new EventStreamCodec(
    (bytes) => Buffer.from(bytes).toString(),
    (text) => Buffer.from(text),
  );
  for await (const frame of getChunkedStream(chunks)) {
    const { headers, body } = codec.decode(frame);
    const text = redact(Buffer.from(body).toString());
    const type = (headers[":exception-type"] ?? headers[":error-code"])?.value;
    const { bytes = "", message = headers[":error-message"]?.value } = JSON.parse(text || "{}");
    const event = type
      ? JSON.stringify({ error: { type, message } })
      : Buffer.from(bytes, "base64").toString();
    yield { bytes: codec.encode({ headers, body: Buffer.from(text) }), events: [event] };
  }
}
