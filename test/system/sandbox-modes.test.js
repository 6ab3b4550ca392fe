// Modes stop only a user who is not root. As root, .ci/run repeats this file as another user.
import { join } from "node:path";
import { expect, it } from "vitest";
import { openCheckout } from "../support/checkout.js";
import { createRepository, scratch } from "../support/machine.js";

const LOCK = `mkdir -p made/deep ~/cache
  for f in made/deep/a lock ~/cache/b; do echo kept > $f; chmod 000 $f; done
  echo changed > src/a.js
  chmod 000 made/deep made ~/cache src/b.js
  chmod 555 src .`;

it("goes on after setup or a command has locked files and folders", async () => {
  const url = createRepository(join(scratch(), "repo"), { "src/a.js": "a\n", "src/b.js": "b\n" });

  const checkout = await openCheckout({ url }, { setup: LOCK });

  const read = "cat made/deep/a lock ~/cache/b src/a.js src/b.js";
  expect(await checkout.run(read)).toBe("kept\nkept\nkept\na\nb\n");
  await checkout.run(`echo new > src/c.js; chmod 000 made; chmod 555 src .`);
  expect(await checkout.edits()).toEqual({ "src/c.js": "new\n" });
  expect(await checkout.run(`${read}; ls src`)).toBe("kept\nkept\nkept\na\nb\na.js\nb.js\n");
});
