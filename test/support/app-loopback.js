// Loaded before the App, whose libraries default to github.com, so that no test can reach it.
const { fetch } = globalThis;

globalThis.fetch = (url, ...rest) => {
  if (new URL(url).hostname === "127.0.0.1") return fetch(url, ...rest);
  console.error(`The App tried to leave loopback, for ${url}`);
  process.exit(70);
};
