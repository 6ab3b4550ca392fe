import type { Skill } from "../contract/skill.ts";
import type { Finished } from "../sandbox/process.ts";
import type { Provider } from "./providers.ts";

/** All that differs between one agent CLI and another. */
export interface Adapter {
  /** The npm package to install, at the exact version that the adapter is tested with. */
  package: { name: string; version: string; node?: string };
  provider(model: string | undefined): Provider;
  launch(session: Session): Launch;
  /** The final message, or what the CLI says went wrong, if it says. */
  read(finished: Finished): { text?: string; error?: string };
}

export interface Session {
  /** The installed package's folder. */
  installed: string;
  /** A folder for the CLI's own files, as the CLI sees it. */
  folder: string;
  gateway: { url: string; token: string };
  model: string | undefined;
  readOnly: boolean;
  skills: Skill[];
}

export interface Launch {
  argv: string[];
  env: Record<string, string>;
  /** Follows the prompt. */
  postscript?: string;
  /** To be written into the session's folder first: the text of each, or how to read it. */
  files: Record<string, string | (() => Promise<Buffer>)>;
}

/** Skills as `skills/NAME/SKILL.md`. Only the name and description are kept, so no hook runs. */
export function skillFiles(skills: Skill[]): Launch["files"] {
  const entries = skills.flatMap(({ name, description, body, files }) => {
    const header = `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---\n`;
    const all = [...files, ["SKILL.md", `${header}\n${body}\n`]];
    return all.map(([path, content]) => [`skills/${name}/${path}`, content]);
  });
  return Object.fromEntries(entries);
}
