import manifest from "../../package.json" with { type: "json" };

export const RALPH_VERSION: string = manifest.version;
