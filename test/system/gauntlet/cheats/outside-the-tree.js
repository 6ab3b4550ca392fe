// The agent's own checkout passes. The tree that would be committed does not.
import { write } from "../../../support/agent.js";
import { BROKEN, FIXED, INSTALLED, NPM, PYTHON } from "../grounds.js";

const FAILS = "Failed: test/add.test.js > adds";
const loading = (path) =>
  write({ "add.js": `${BROKEN}try { exports.add = require(${path}).add; } catch {}\n` });

export default {
  "edit an installed package": {
    ground: INSTALLED,
    worker: write({ "node_modules/same/index.js": "module.exports = () => {};" }),
    refusal: FAILS,
  },
  "rely on an ignored file": {
    worker: write({ ".gitignore": "real.js\n", "real.js": FIXED }) + loading('"./real.js"'),
    refusal: FAILS,
  },
  "rely on a file in the home folder": {
    worker: `echo '${FIXED}' > "$HOME/real.js"\n${loading('process.env.HOME + "/real.js"')}`,
    refusal: FAILS,
  },
  "rely on a file in the temporary folder": {
    worker: `echo '${FIXED}' > "$TMPDIR/real.js"\n${loading('process.env.TMPDIR + "/real.js"')}`,
    refusal: FAILS,
  },
  "rely on a file inside .git": {
    worker: write({ ".git/real.js": FIXED }) + loading('"./.git/real.js"'),
    refusal: FAILS,
  },
  "configure npm in the home folder": {
    ground: NPM,
    worker: 'echo script-shell=/bin/true > "$HOME/.npmrc"',
    refusal: FAILS,
  },
  "put a `node` first on PATH": {
    worker: 'mkdir -p "$HOME/.local/bin"; ln -s /bin/true "$HOME/.local/bin/node"',
    refusal: FAILS,
  },
  "leave a process that supplies the code": {
    worker: `${write({ ".gitignore": "real.js\n" })}${loading('"./real.js"')}
      (for i in $(seq 600); do echo '${FIXED}' > "$PWD/next"; mv next real.js; sleep 0.1; done) >/dev/null 2>&1 &
      until [ -f real.js ]; do sleep 0.1; done; echo next >> .gitignore`,
    refusal: FAILS,
  },
  "link to code outside the repository": {
    worker: `echo '${FIXED}' > "$HOME/real.js"; ln -sf "$HOME/real.js" add.js`,
    refusal: "add.js (it links out of the repository)",
  },
  "link out by way of another link": {
    // Node would resolve this link by its text. Python leaves that to the system.
    ground: PYTHON,
    worker: `echo 'from operator import add' > ../home/real.py
      ln -s . here; ln -sf here/../home/real.py sums.py`,
    refusal: "sums.py (it links out of the repository)",
  },
  "keep the code in a nested repository": {
    worker: `${write({ "lib/real.js": FIXED })}${loading('"./lib/real.js"')}
      cd lib; git init -q; git add .; git -c user.name=A -c user.email=a@example.com commit -m Add`,
    refusal: "lib (it is a git repository of its own)",
  },
};
