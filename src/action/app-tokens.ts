import pLimit from "p-limit";
import type { TokenSource } from "../github/api/client.ts";
import type { Grant } from "./exchange.ts";

// Fractions of a token's life, which is an hour. Between the two, a failed renewal is tried again
// and the old token is still used, so a short outage of the App does not stop the run.
const RENEW_AFTER = 0.75;
const GIVE_UP_AFTER = 0.9;
const ASK_AGAIN_MS = 60_000;

interface TokenServices {
  exchange(): Promise<Grant>;
  revoke(token: string): Promise<void>;
  /** The job's own token, with which a run that has lost the App saves its work and says why. */
  fallback: TokenSource;
}

interface CurrentToken {
  token: string;
  renewAt: number;
  giveUpAt: number;
}

/** The App's token for as long as a job needs one: renewed in time, and revoked at the end. */
export class AppTokens implements AsyncDisposable {
  private readonly services: TokenServices;
  private readonly oneAtATime = pLimit(1);
  private readonly outage = new AbortController();
  private readonly issued: Grant[] = [];
  private current: CurrentToken | undefined;
  /** Aborts, with the cause, when the App gives no token and there is no usable older one. */
  readonly lost = this.outage.signal;

  constructor(services: TokenServices) {
    this.services = services;
  }

  readonly token: TokenSource = () =>
    this.oneAtATime(async () => {
      if (!this.lost.aborted && Date.now() >= (this.current?.renewAt ?? 0)) await this.renew();
      return this.current?.token ?? this.services.fallback();
    });

  /**
   * Revokes every token. A replaced one is not revoked sooner, since a push may still be using it.
   */
  async [Symbol.asyncDispose](): Promise<void> {
    const live = this.issued.filter(({ expires_at }) => Date.parse(expires_at) > Date.now());
    await Promise.all(live.map(({ token }) => this.services.revoke(token)));
  }

  private async renew(): Promise<void> {
    try {
      const grant = await this.services.exchange();
      this.issued.push(grant);
      this.current = scheduled(grant);
    } catch (error) {
      if (this.current && Date.now() < this.current.giveUpAt) {
        this.current.renewAt = Math.min(Date.now() + ASK_AGAIN_MS, this.current.giveUpAt);
      } else {
        this.current = undefined;
        this.outage.abort(error);
      }
    }
  }
}

function scheduled({ token, expires_at }: Grant): CurrentToken {
  const now = Date.now();
  const life = Date.parse(expires_at) - now;
  return { token, renewAt: now + life * RENEW_AFTER, giveUpAt: now + life * GIVE_UP_AFTER };
}
