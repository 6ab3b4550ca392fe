import { fileURLToPath } from "node:url";

/** The files on the stack, innermost first, but for Ralph's own. Node's start with "node:". */
export function callers(): string[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_error, sites) => sites.map((site) => site.getFileName() ?? "");
  Error.stackTraceLimit = 50;
  const files = new Error().stack as unknown as string[];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });

  return files
    .map((file) => (file.startsWith("file:") ? fileURLToPath(file) : file))
    .filter((file) => file !== __filename);
}
