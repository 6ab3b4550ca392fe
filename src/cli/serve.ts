/** The App is a bundle of its own, beside this one, so that no other command pays for Probot. */
export async function serve(): Promise<number> {
  await import(new URL("./app.js", import.meta.url).href);
  return 0;
}
