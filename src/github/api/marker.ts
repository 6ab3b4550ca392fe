// Whatever Ralph posts opens with a hidden marker, by which it is found again.
/** Where one of Ralph's comments belongs, and what tells it from the others there. */
export interface CommentKey {
  number: number;
  identity: string;
}

const OPENING = "<!-- ralph:";

export function markerOf(identity: string): string {
  return `${OPENING}${identity} -->`;
}

export function marked(identity: string, markdown: string): string {
  return `${markerOf(identity)}\n${markdown}`;
}

/** With a personal token Ralph writes as a person, so only this tells its words from theirs. */
export function isMarked(body: string): boolean {
  return body.startsWith(OPENING);
}
