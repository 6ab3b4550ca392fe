import { sandboxFault } from "../bubblewrap.js";

export function setup() {
  const fault = sandboxFault();
  if (fault) console.warn(`The stories run with no sandbox: bubblewrap does not work (${fault}).`);
}
