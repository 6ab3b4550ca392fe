/** A skill or an agent definition, in the one form that every agent can take. */
export interface Skill {
  name: string;
  description: string;
  /** The instructions, without front matter. */
  body: string;
  /** What else lies in its folder, by relative path. */
  files: Map<string, Buffer>;
}
