import { DefaultAzureCredential, getBearerTokenProvider } from "@azure/identity";

/** Gives a current token of whoever has signed in: the environment, the machine or `az`. */
export function tokens(scope: string): () => Promise<string> {
  return getBearerTokenProvider(new DefaultAzureCredential(), scope);
}
