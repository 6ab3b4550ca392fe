// What the repository's own workflows say about building and testing it.
import type { Commands } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import type { Wanted } from "../toolchains/wanted.ts";

/** A container that a job runs beside its steps. */
export interface Service {
  name: string;
  image: string;
  /** On the runner's loopback. */
  ports: number[];
}

/** A job that tests the repository. Its commands run from the repository's root. */
export interface TestJob extends Commands {
  /** The workflows that it was read from. */
  files: string[];
  toolchains: Wanted[];
  /** Those with plain values, which setup and the checks both get. */
  variables: Record<string, string>;
  services: Service[];
}

/** The likeliest to work first. */
export async function testJobsIn(_root: Folder): Promise<TestJob[]> {
  return [];
}
