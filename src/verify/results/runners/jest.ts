import { join } from "node:path";
import { JournalWriter } from "./journal-writer.ts";

interface Configs {
  globalConfig: { reporters?: unknown[] };
}

interface ConfigPackage {
  readConfigs(...args: unknown[]): Promise<Configs>;
}

export function isJestConfig(file: string): boolean {
  // Linters read jest's config too, but without the package that runs tests.
  const isCore = (path: string): boolean => path.includes("/@jest/core/");
  return file.endsWith("/jest-config/build/index.js") && Object.keys(require.cache).some(isCore);
}

/** Adds the reporter to the settled config. A flag would replace the user's reporters. */
export function followJest(config: ConfigPackage): void {
  const { readConfigs } = config;
  config.readConfigs = async (...args) => {
    JournalWriter.startRun();
    const configs = await readConfigs(...args);
    const own = configs.globalConfig.reporters ?? [["default", {}]];
    const reporters = [...own, [join(__dirname, "jest-reporter.cjs"), {}]];
    return { ...configs, globalConfig: Object.freeze({ ...configs.globalConfig, reporters }) };
  };
}
