import { shellQuote } from "../../contract/shell.ts";
import { JOURNAL_VARIABLE } from "./runners/journal-writer.ts";

/** A script in `bin`, which is first on PATH, that stands in for `program`. */
interface Shim {
  bin: string;
  program: string;
}

interface Addition {
  variable: string;
  value: string;
  separator: string;
}

/** Puts back what a command such as `PYTHONPATH=src pytest` dropped from a variable. */
export function restoringShim(shim: Shim, { variable, value, separator }: Addition): string {
  return script(
    shim,
    `case $${variable} in
  *${shellQuote(value)}*) ;;
  *) export ${variable}="\${${variable}:+$${variable}${separator}}"${shellQuote(value)} ;;
esac`,
  );
}

/** Passes anything that may be a `test` command to a helper program, which parses the arguments. */
export function testCommandShim(shim: Shim, helper: string, checkout: string): string {
  return script(
    shim,
    `for word do
  case $word in test | t | nextest)
    node=${shellQuote(process.execPath)}
    [ -x "$node" ] || node=node
    exec "$node" ${shellQuote(helper)} ${shellQuote(checkout)} "$real" "$@"
  esac
done`,
  );
}

/** A logger that the command names replaces the one in the environment, so that is named too. */
export function dotnetShim(bin: string): string {
  return script(
    { bin, program: "dotnet" },
    `case " $* " in
  *[\\ :=]trx[\\ \\;]* | *" -- "*) ;;
  " test"*" --logger"* | " test"*" -l"[\\ :]*) exec "$real" "$@" --logger trx ;;
esac`,
  );
}

function script({ bin, program }: Shim, body: string): string {
  return `#!/bin/sh
real= others=
set -f
IFS=:
for folder in $PATH; do
  [ "$folder" = ${shellQuote(bin)} ] && continue
  others=\${others:+$others:}$folder
  [ -z "$real" ] && [ -f "$folder/${program}" ] && [ -x "$folder/${program}" ] && real=$folder/${program}
done
unset IFS
[ -n "$real" ] || { echo "${program}: not found" >&2; exit 127; }

# A version manager's own shim may search PATH and come back here, in the same process.
case " $RALPH_SHIMS " in
  *" $$:${program} "*) PATH=$others; exec "$real" "$@" ;;
esac
export RALPH_SHIMS="$RALPH_SHIMS $$:${program}"

# What a test starts is left alone.
[ -n "$RALPH_RESULTS" ] && [ -z "$${JOURNAL_VARIABLE}" ] || exec "$real" "$@"

${body}
exec "$real" "$@"
`;
}
