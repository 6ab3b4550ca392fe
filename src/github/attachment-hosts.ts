// Where GitHub keeps what people attach. Anyone can write an address into an issue, and the
// controller fetches from outside the sandbox, so no other place is ever asked.

const GITHUB_COM = "https://github.com";

/** These serve nothing but uploads. */
const GITHUB_COM_STORES = [
  "https://user-images.githubusercontent.com",
  "https://private-user-images.githubusercontent.com",
  "https://github-production-user-asset-6210df.s3.amazonaws.com",
];

/** On the website itself: today's form, an older one, and Enterprise Server's. */
const UPLOAD_PATHS = [
  /^\/user-attachments\/assets\/[\w.-]+$/,
  /^\/[\w-]+\/[\w.-]+\/assets\/\d+\/[\w.-]+$/,
  /^\/storage\/user\/\d+\/files\/[\w.-]+$/,
];

export function isAttachment(address: string, serverUrl: string): boolean {
  const url = parse(address);
  if (!url) return false;
  return isOnServer(url, serverUrl) || storesOf(serverUrl).includes(url.origin);
}

/** An upload on the repository's own host, which is the only place that gets the token. */
export function isOnServer({ origin, pathname }: URL, serverUrl: string): boolean {
  return origin === new URL(serverUrl).origin && UPLOAD_PATHS.some((path) => path.test(pathname));
}

/** GitHub itself chooses where to redirect, so any path on its hosts will do. */
export function mayRedirectTo(address: string, serverUrl: string): boolean {
  const hosts = [new URL(serverUrl).origin, ...storesOf(serverUrl)];
  return hosts.includes(parse(address)?.origin ?? "");
}

function storesOf(serverUrl: string): string[] {
  const { origin, protocol, host } = new URL(serverUrl);
  // Enterprise Server has this one when it isolates subdomains.
  return origin === GITHUB_COM ? GITHUB_COM_STORES : [`${protocol}//media.${host}`];
}

function parse(address: string): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // A `blob:` address has the origin of the address inside it.
  return url?.protocol.startsWith("http") && !url.username && !url.password ? url : undefined;
}
