import { sandboxFault } from "../bubblewrap.js";

export function setup() {
  const fault = sandboxFault();
  if (!fault) return;
  throw new Error(
    `These tests need the sandbox, and bubblewrap does not work (${fault}). ` +
      "Install it with `sudo apt-get install bubblewrap`. On Ubuntu 24.04, also run " +
      "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.",
  );
}
