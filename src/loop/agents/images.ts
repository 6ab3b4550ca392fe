// The images in what people wrote. They are fetched once, kept beside the state, and given to
// agents as files. An upload never changes, so its address in the pinned text pins the image too.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import type { Place } from "../../agents/agent.ts";
import { fingerprint } from "../../contract/digest.ts";
import { messageOf, RalphError } from "../../contract/errors.ts";
import { imageTypeOf } from "../../contract/image.ts";
import { textsOf } from "../../contract/issue.ts";
import { readJson } from "../../contract/json.ts";
import { imagesIn } from "../../contract/rendered.ts";
import type { State } from "../../contract/state.ts";
import type { Attachments } from "../host.ts";
import type { Journal } from "../journal.ts";

const MOST_IMAGES = 10;
const MAX_BYTES = 5 * 2 ** 20;
/** For all of them together. */
const TIMEOUT_MS = 60_000;

const FOLDER = "images";
const INDEX = `${FOLDER}/index.json`;

const Image = z.object({ url: z.string(), name: z.string().regex(/^\w+\.\w+$/) });
type Image = z.infer<typeof Image>;

const Index = z.object({ version: z.literal(1), images: z.array(Image) });

type Keeper = Pick<Journal, "state" | "store" | "signal" | "say">;

/** Brings the kept images into line with the run's texts. One that cannot be had is left out. */
export async function keepImages(journal: Keeper, attachments?: Attachments): Promise<void> {
  if (!attachments) return;
  const urls = imagesOf(journal.state).filter(attachments.isAttachment).slice(0, MOST_IMAGES);
  const before = await keptImages(journal);
  if (urls.length + before.length === 0) return;

  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = AbortSignal.any([journal.signal, timeout]);
  const fetchImage = async (url: string): Promise<Image> =>
    keep(journal, url, await attachments.download(url, { maxBytes: MAX_BYTES, signal }));

  const images: Image[] = [];
  for (const url of urls) {
    try {
      images.push(before.find((image) => image.url === url) ?? (await fetchImage(url)));
    } catch (error) {
      journal.signal.throwIfAborted();
      const reason = timeout.aborted ? "It took too long." : messageOf(error);
      journal.say(`Agents do not get the image ${url}: ${reason}`);
    }
  }
  for (const { name } of before.filter((image) => !images.includes(image))) {
    journal.store.stage(`${FOLDER}/${name}`, null);
  }
  journal.store.stage(INDEX, JSON.stringify({ version: 1, images }));
}

/** Writes the images outside the checkout, so that no commit can take them in. */
export async function placeImages(
  journal: Pick<Journal, "store">,
  { inside, outside }: Pick<Place, "inside" | "outside">,
): Promise<{ url: string; file: string }[]> {
  const placed = [];
  for (const { url, name } of await keptImages(journal)) {
    const content = await journal.store.read(`${FOLDER}/${name}`);
    if (!content) continue;
    await mkdir(join(outside.exchange, FOLDER), { recursive: true });
    await writeFile(join(outside.exchange, FOLDER, name), content);
    placed.push({ url, file: join(inside.exchange, FOLDER, name) });
  }
  return placed;
}

/** The most wanted first: the issue's, then those of the latest requests, then the background's. */
function imagesOf({ issue, guidance, feedback, brainstorm }: State): string[] {
  const texts = [
    ...textsOf(issue),
    ...guidance.toReversed(),
    ...feedback.flatMap(({ kind, text }) => (kind === "ci" ? [] : text)).toReversed(),
    ...(brainstorm?.turns ?? []).map(({ answer }) => answer),
    ...(issue.links ?? []).flatMap(textsOf),
  ];
  return [...new Set(texts.flatMap(imagesIn))];
}

function keep({ store }: Keeper, url: string, content: Buffer): Image {
  const type = imageTypeOf(content);
  if (!type) throw new RalphError("It is not a PNG, JPEG, GIF or WebP file.");
  const name = `${fingerprint(url)}.${type}`;
  store.stage(`${FOLDER}/${name}`, content);
  return { url, name };
}

async function keptImages({ store }: Pick<Journal, "store">): Promise<Image[]> {
  return readJson((await store.read(INDEX))?.toString(), Index)?.images ?? [];
}
