// The containers that a job runs beside its steps.
import { type Contexts, fill, fillEach, isPlain, type Values } from "./expressions.ts";
import type { JobEntry } from "./files.ts";
import { plainOnes } from "./variables.ts";

export interface Service {
  name: string;
  image: string;
  /** On the runner's loopback. */
  ports: number[];
  /** The container's own port for each of `ports`. */
  targets: number[];
  env: Record<string, string>;
  /** For `docker create`, such as the health check. */
  options: string;
}

/** `5432`, `15432:5432` or `127.0.0.1:15432:5432/tcp` */
const PORT = /^(?:(?:[\d.]+:)?(\d+):)?(\d+)(?:\/tcp)?$/;

/** Those whose image can be pulled with no secret. */
export function servicesOf({ services }: JobEntry, contexts: Contexts): Service[] {
  return Object.entries(services).flatMap(([name, entry]) => {
    const image = fill(entry.image ?? "", contexts);
    if (!image || !isPlain(image) || entry.credentials) return [];

    const mappings = entry.ports.map((port) => PORT.exec(fill(port, contexts))).filter((m) => !!m);
    const options = fill(entry.options ?? "", contexts).trim();
    return {
      name,
      image,
      // Where the runner would pick a free port, the container's own is taken.
      ports: mappings.map(([, published, target]) => Number(published ?? target)),
      targets: mappings.map(([, , target]) => Number(target)),
      env: plainOnes(fillEach(entry.env, contexts)),
      options: isPlain(options) ? options : "",
    };
  });
}

/** As `job.services` gives them. */
export function asContext(services: Service[]): Values {
  const entries = services.map(({ name, ports, targets }) => [
    name,
    { ports: Object.fromEntries(targets.map((target, i) => [target, String(ports[i])])) },
  ]);
  return Object.fromEntries(entries);
}
