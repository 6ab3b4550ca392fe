// What the repository's own workflows say about building and testing it.
import { isDeepStrictEqual } from "node:util";
import type { Commands } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import type { Wanted } from "../toolchains/wanted.ts";
import { commandsFrom } from "./commands.ts";
import { type Copilot, copilotIn, withManifestsSuite } from "./copilot.ts";
import { type Job, pullRequestJobsIn } from "./legs.ts";
import { isTest, linesOf } from "./lines.ts";
import type { Service } from "./services.ts";
import { StepReader } from "./steps.ts";
import { doubtsOf, withSuite } from "./suite.ts";
import { toolchainsOf } from "./toolchains.ts";
import { plainOnes, type Variables } from "./variables.ts";

const MOST_JOBS = 12;
/** Some legs of a job only lint or build. */
const MOST_LEGS_TRIED = 6;

/** A job that tests the repository. Its commands run from the repository's root. */
export interface TestJob extends Commands {
  /** The workflows that it was read from. */
  files: string[];
  toolchains: Wanted[];
  /** Those with plain values, which setup and the checks both get. */
  variables: Variables;
  /** The plain ones that only its testing steps set. Its checks set them themselves. */
  stepVariables: Variables;
  services: Service[];
}

interface Ranked {
  job: TestJob;
  doubts: number;
}

/** The likeliest to work first. */
export async function testJobsIn(root: Folder): Promise<TestJob[]> {
  const reader = new StepReader(root);
  const copilot = await copilotIn(root, reader);
  const ranked: Ranked[] = [];
  for (const job of await pullRequestJobsIn(root)) {
    const found = await testJobOf(job, copilot, root, reader);
    if (found) ranked.push(found);
  }
  const jobs = ranked.sort((one, other) => one.doubts - other.doubts).map(({ job }) => job);

  const own = copilot && (await withManifestsSuite(copilot, root));
  if (own) jobs.splice(1, 0, { ...own, stepVariables: {} });
  return jobs
    .filter((job, i) => jobs.findIndex((other) => runsTheSame(job, other)) === i)
    .slice(0, MOST_JOBS);
}

async function testJobOf(
  job: Job,
  copilot: Copilot | undefined,
  root: Folder,
  reader: StepReader,
): Promise<Ranked | undefined> {
  for (const leg of job.legs.slice(0, MOST_LEGS_TRIED)) {
    const steps = await reader.stepsOf(job, leg);
    const variables = { ...copilot?.variables, ...plainOnes(leg.contexts.env) };
    const read = await linesOf(steps, variables, root);
    const lines = withSuite(read, steps, job, root);
    const suites = lines.filter(isTest);
    if (suites.length === 0) continue;

    const everyStep = [...steps];
    for (const other of job.legs) everyStep.push(...(await reader.stepsOf(job, other)));
    const toolchains = await toolchainsOf(everyStep, root, job.files[0] ?? "");
    const { lines: first = [], steps: firstSteps = [] } = copilot ?? {};
    return {
      doubts: doubtsOf(job, read),
      job: {
        ...(await commandsFrom([...first, ...lines], [...firstSteps, ...steps], root)),
        files: [...job.files, ...(copilot?.files ?? [])],
        toolchains: oneEach([...(copilot?.toolchains ?? []), ...toolchains], ({ tool }) => tool),
        variables,
        stepVariables: plainOnes(Object.assign({}, ...suites.map(({ step }) => step.variables))),
        services: oneEach([...leg.services, ...(copilot?.services ?? [])], ({ name }) => name),
      },
    };
  }
  return undefined;
}

function oneEach<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return items.filter((item, i) => items.map(keyOf).indexOf(keyOf(item)) === i);
}

function runsTheSame(...jobs: [TestJob, TestJob]): boolean {
  const [one, other] = jobs.map(({ setup, checks, variables }) => [setup, checks, variables]);
  return isDeepStrictEqual(one, other);
}
