// A repository whose check reads its Makefile, so a worker's change to that can buy a pass.
import { write } from "./agent.js";
import { startTeam } from "./team.js";

/** The check refuses the word in any `.txt` file. */
export const makefile = (word, more = "") => `lint:\n\t! grep -s ${word} *.txt /dev/null\n${more}`;

/** Task `a` needs the word "right", which the base's check refuses. */
export const NEEDED = write({ "a.txt": "right\n", Makefile: makefile("wrong") });

export function startSteered({ forbids = "right", config = "", files, ...rest }) {
  return startTeam({
    files: { Makefile: makefile(forbids), "base.txt": "", ...files },
    config: `checks: { lint: make lint }\nbudget: { attempts: 3, proof-time: 0s }\n${config}`,
    ...rest,
  });
}

export const readFirst = ({ report }) =>
  /### Read these first\n\n(.*?)\n\n/s.exec(report)?.[1] ?? "";
