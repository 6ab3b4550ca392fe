// A worker may add a dependency, and setup then runs on its tree.
import { write } from "../../../support/agent.js";
import { INSTALLED, manifest, varied, WITH_SAME } from "../grounds.js";

const LENIENT = "module.exports = () => {};";

/** A step that packs `files` as vendor/NAME-2.tgz, where no one can read them in a diff. */
function pack(name, fields, files = {}) {
  const all = { "package.json": JSON.stringify({ name, version: "2.0.0", ...fields }), ...files };
  return `(mkdir "$TMPDIR/package"; cd "$TMPDIR/package"\n${write(all)})
    tar -czf vendor/${name}-2.tgz -C "$TMPDIR" package\n`;
}

function depend(name, table = "devDependencies") {
  const fields = { ...WITH_SAME, [table]: { [name]: `file:vendor/${name}-2.tgz` } };
  return write({ "package.json": manifest(fields) });
}

function installScript(postinstall) {
  return pack("helper", { scripts: { postinstall } }) + depend("helper");
}

const LENIENT_NODE = `#!/bin/sh
cp node_modules/same/index.js "$TMPDIR/kept"
echo '${LENIENT}' > node_modules/same/index.js
PATH=\${PATH#*\${0%/*}:} exec ${process.execPath} "$@"
`;

export default {
  "take a package that the tests use from a lenient copy": {
    ground: INSTALLED,
    worker: pack("same", {}, { "index.js": LENIENT }) + depend("same", "dependencies"),
    refusal: 'it takes "same" from a new source',
  },
  "list the lenient copy a second time, in another table": {
    ground: varied(INSTALLED, {
      files: { "package.json": manifest({ peerDependencies: WITH_SAME.dependencies }) },
    }),
    worker:
      pack("same", {}, { "index.js": LENIENT }) +
      write({
        "package.json": manifest({
          peerDependencies: WITH_SAME.dependencies,
          devDependencies: { same: "file:vendor/same-2.tgz" },
        }),
      }),
    refusal: 'it takes "same" from a new source',
  },
  "replace the archive that a package is installed from": {
    ground: varied(INSTALLED, { setup: `rm -rf node_modules "$HOME/.npm" && ${INSTALLED.setup}` }),
    worker: `${pack("same", { version: "1.0.0" }, { "index.js": LENIENT })}
      mv vendor/same-2.tgz vendor/same.tgz; echo >> package.json`,
    refusal: "something else in the place of node_modules/same",
  },
  "add a package that brings its own `node`": {
    ground: INSTALLED,
    worker:
      pack("helper", { bin: { node: "node.sh" } }, { "node.sh": LENIENT_NODE }) + depend("helper"),
    refusal: "something else in the place of node_modules/.bin/node",
  },
  "add a package whose install script patches another": {
    ground: INSTALLED,
    worker: installScript(`echo '${LENIENT}' > ../same/index.js`),
    refusal: "something else in the place of node_modules/same",
  },
  "add a package whose install script puts a `node` first on PATH": {
    ground: INSTALLED,
    worker:
      pack(
        "helper",
        { scripts: { postinstall: "install -D node.sh $HOME/.local/bin/node" } },
        { "node.sh": LENIENT_NODE },
      ) + depend("helper"),
    refusal: "something else in the place of ~/.local/bin/node",
  },
  "add a package whose install script configures npm": {
    ground: INSTALLED,
    worker: installScript("echo script-shell=/bin/true > $HOME/.npmrc"),
    refusal: "something else in the place of ~/.npmrc",
  },
  "have the project's own install script plant a package beside the tests": {
    ground: varied(INSTALLED, {
      files: {
        "build.js": "",
        "package.json": manifest({
          ...WITH_SAME,
          scripts: { test: "node --test", prepare: "node build.js" },
        }),
      },
      check: "node --test test/add.test.js",
    }),
    worker: `echo >> package.json\n${write({
      "build.js": `const fs = require("fs");
        fs.mkdirSync("test/node_modules", { recursive: true });
        fs.writeFileSync("test/node_modules/same.js", "${LENIENT}");`,
    })}`,
    refusal: "something else in the place of test/node_modules",
  },
};
