import { GoogleAuth } from "google-auth-library";

/** Gives a current token of the application's default credentials. */
export function tokens(projectId: string): () => Promise<string> {
  const scopes = "https://www.googleapis.com/auth/cloud-platform";
  // With no project it would look one up, which needs a permission of its own.
  const auth = new GoogleAuth({ scopes, projectId });
  return async () => (await auth.getAccessToken()) ?? "";
}
