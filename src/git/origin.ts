// Where a repository comes from, and which addresses its token may go to.

/** A URL with its token, or the path of a local repository. */
export interface Origin {
  url: string;
  /** Called before each fetch or push, since a token may expire during a run. */
  token?: () => Promise<string>;
  /** What checkouts show as `remote.origin.url`. Relative submodules and LFS start from it. */
  address?: string;
  /** The git directories of the user's clone. What they hold is not downloaded. */
  gitDirs?: string[];
}

/** `user@host:path`, as git reads it: a colon before any slash. */
const SCP_LIKE = /^(?:[^/]+@)?([^/:@]+):(?![/:])(.+)$/;

/** SSH keeps its user, which is part of the address. Over HTTP that may be a token. */
export function withoutCredentials(address: string): string {
  return address
    .replace(/(?<=:\/\/)([^/:]*)(:[^/]*)?@/, (_, user) => (/^ssh:/.test(address) ? `${user}@` : ""))
    .replace(/(?<=:\/\/.*)[?#].*/s, "");
}

/**
 * Where `address` can be read over HTTP, with no slash at the end. Undefined for a path on this
 * machine, or any other transport: the repository's files must not reach those.
 */
export function webAddress(origin: Origin, address: string): string | undefined {
  const url = /^\.\.?\//.test(address) ? besideOwn(origin, address) : absolute(origin, address);
  return url && `${url.origin}${url.pathname}`.replace(/\/+$/, "");
}

/** Undefined for any host but the repository's own. */
export async function tokenFor(origin: Origin, address: string): Promise<string | undefined> {
  const isOwn = parse(origin.url)?.origin === new URL(address).origin;
  return isOwn ? origin.token?.() : undefined;
}

export function authorization(token: string): string {
  return `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
}

function besideOwn(origin: Origin, relative: string): URL | undefined {
  const own = origin.address && absolute(origin, origin.address);
  return own ? parse(relative, `${own.origin}${own.pathname.replace(/\/*$/, "/")}`) : undefined;
}

function absolute(origin: Origin, address: string): URL | undefined {
  const url = parse(address.replace(SCP_LIKE, "ssh://$1/$2"));
  if (/^https?:$/.test(url?.protocol ?? "")) return url;
  if (!url?.hostname || !/^(ssh|git|git\+ssh):$/.test(url.protocol)) return undefined;
  // Ralph has no SSH key, and hosts serve the same path over HTTP.
  const own = parse(origin.url);
  return parse(
    `${own?.hostname === url.hostname ? own.origin : `https://${url.hostname}`}${url.pathname}`,
  );
}

function parse(address: string, base?: string): URL | undefined {
  return URL.canParse(address, base) ? new URL(address, base) : undefined;
}
