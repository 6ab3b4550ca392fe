import type { ProbotOctokit } from "probot";
import type { Connection } from "../github/api/client.ts";
import { ApiError, failureIn } from "../github/api/errors.ts";

// A token lasts an hour.
const KEPT_MS = 50 * 60_000;

/**
 * The App's own token for each installation, made when it is first needed. Probot's `auth()` would
 * ask github.com for one even when `GHE_HOST` names another server.
 */
export class Installations {
  private readonly app: ProbotOctokit;
  private readonly tokens = new Map<number, Promise<string>>();

  constructor(app: ProbotOctokit) {
    this.app = app;
  }

  connectionTo(id: number): Omit<Connection, "warn"> {
    const apiUrl = this.app.request.endpoint.DEFAULTS.baseUrl;
    return {
      apiUrl,
      token: () => this.tokenFor(id),
      forgetToken: () => this.tokens.delete(id),
      hasNewToken: true,
    };
  }

  private tokenFor(id: number): Promise<string> {
    const token = this.tokens.get(id) ?? this.create(id);
    this.tokens.set(id, token);
    return token;
  }

  private async create(id: number): Promise<string> {
    try {
      const { data } = await this.app.rest.apps.createInstallationAccessToken({
        installation_id: id,
      });
      setTimeout(() => this.tokens.delete(id), KEPT_MS).unref();
      return data.token;
    } catch (error) {
      this.tokens.delete(id);
      throw new ApiError("Getting the installation's token", failureIn(error));
    }
  }
}
