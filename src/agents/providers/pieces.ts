// Splits a provider's reply into pieces that can be passed on, and finds the events in them.
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import type { Piece, Redact } from "../../sandbox/relay.ts";

type Chunks = AsyncIterable<string> | string[];

export async function* split(response: IncomingMessage, redact: Redact): AsyncGenerator<Piece> {
  const type = response.headers["content-type"] ?? "";
  if (type.includes("text/event-stream")) {
    yield* serverSentEvents(response.setEncoding("utf8"), redact);
  } else if (type.includes("vnd.amazon.eventstream")) {
    yield* (await import("../vendors/aws.ts")).bedrockEvents(response, redact);
  } else {
    const body = redact(await text(response));
    // Some proxies send a stream as plain text.
    if (/^(event|data):/.test(body)) yield* serverSentEvents([body], redact);
    else yield { bytes: body, events: body.trim() ? [body] : [], isWhole: true };
  }
}

async function* serverSentEvents(chunks: Chunks, redact: Redact): AsyncGenerator<Piece> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  for await (const lines of wholeLines(chunks)) {
    const bytes = redact(lines);
    parser.feed(bytes);
    yield { bytes, events: events.splice(0) };
  }
  // Some servers leave out the empty line that ends the last event.
  parser.feed("\n\n");
  yield { bytes: "", events };
}

/** Regroups chunks into lines, since a key that is split between two would not be redacted. */
async function* wholeLines(chunks: Chunks): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf("\n") + 1;
    if (end > 0) yield rest + chunk.slice(0, end);
    rest = end > 0 ? chunk.slice(end) : rest + chunk;
  }
  yield rest;
}
