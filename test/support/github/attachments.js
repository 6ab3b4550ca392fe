// Uploads. Each address redirects to a signed one. A private upload's opens for no token, and its
// signed address is found only in the HTML of a text that shows it.
import { randomUUID } from "node:crypto";

/** One pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);

const WRITTEN = "/user-attachments/assets/";
const SIGNED = "/storage/user/101/files/";

export const isAttachmentPath = (path) => path.startsWith(WRITTEN) || path.startsWith(SIGNED);

export function attach(world, content, { isPublic = false } = {}) {
  const [id, token] = [randomUUID(), randomUUID()];
  const address = world.url + WRITTEN + id;
  const signed = `${world.url}${SIGNED}${id}?v=1&token=${token}`;
  world.uploads.set(id, { content, isPublic, token, address, signed });
  return address;
}

export function answerAttachment(world, { path, query }) {
  const upload = world.uploads.get(path.split("/").at(-1));
  if (upload && query.token === upload.token) return { status: 200, body: upload.content };
  return upload?.isPublic ? { status: 302, headers: { location: upload.signed } } : { status: 404 };
}

/** Of each text, only the uploads are rendered. */
export function withHtml(world, data) {
  if (Array.isArray(data)) return data.map((item) => withHtml(world, item));
  const tags = [...world.uploads.values()]
    .filter(({ address }) => data.body?.includes(address))
    .map(({ signed }) => `<img src="${signed.replaceAll("&", "&amp;")}" alt="Image">`);
  return { ...data, body_html: `<p dir="auto">${tags.join("")}</p>` };
}
