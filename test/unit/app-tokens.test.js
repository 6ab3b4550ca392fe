import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { AppTokens } from "../../src/action/app-tokens.ts";

const MINUTE = 60_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: 0 }));
afterEach(() => void vi.useRealTimers());

function start() {
  const app = { isUp: true, asked: 0, revoked: [] };
  const tokens = new AppTokens({
    fallback: async () => "the job's",
    revoke: async (token) => void app.revoked.push(token),
    async exchange() {
      app.asked += 1;
      if (!app.isUp) throw new Error("The App is down.");
      const expires_at = new Date(Date.now() + 60 * MINUTE).toISOString();
      return { token: `from minute ${Date.now() / MINUTE}`, expires_at };
    },
  });
  function tokenAt(minute) {
    vi.setSystemTime(minute * MINUTE);
    return tokens.token();
  }
  return { app, tokens, tokenAt };
}

it("renews a token once, well before its hour ends, and revokes those that still work", async () => {
  const { app, tokens, tokenAt } = start();

  expect([await tokenAt(0), await tokenAt(44)]).toEqual(Array(2).fill("from minute 0"));
  expect(await Promise.all([tokenAt(45), tokenAt(45)])).toEqual(Array(2).fill("from minute 45"));
  await tokenAt(90);
  await tokens[Symbol.asyncDispose]();

  expect(app).toMatchObject({ asked: 3, revoked: ["from minute 45", "from minute 90"] });
});

it("rides out a short outage, asking once a minute", async () => {
  const { app, tokens, tokenAt } = start();
  await tokenAt(0);

  app.isUp = false;
  for (const minute of [45, 45.5, 46]) expect(await tokenAt(minute)).toBe("from minute 0");
  app.isUp = true;

  expect(await tokenAt(47)).toBe("from minute 47");
  expect([app.asked, tokens.lost.aborted]).toEqual([4, false]);
});

it("gives up before the token expires, and hands out the job's own from then on", async () => {
  const { app, tokens, tokenAt } = start();
  await tokenAt(0);

  app.isUp = false;
  expect(await tokenAt(54)).toBe("the job's");
  app.isUp = true;

  expect(await tokenAt(55)).toBe("the job's");
  expect(tokens.lost.reason.message).toBe("The App is down.");
});
