import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openRepository } from "./repository.js";
import { objectionTo } from "./rules.js";

// The rules run here, on git's wire protocol, because a hook cannot word the reason for a refusal.

const FLUSH = "0000";
const packet = (text) => (Buffer.byteLength(text) + 4).toString(16).padStart(4, "0") + text;

function readPackets(bytes) {
  const lines = [];
  for (let at = 0; ; ) {
    const length = Number.parseInt(bytes.toString("ascii", at, at + 4), 16);
    if (!length) return { lines, rest: bytes.subarray(at + 4) };
    lines.push(bytes.toString("utf8", at + 4, at + length).trimEnd());
    at += length;
  }
}

export function parsePush(bytes) {
  const { lines, rest: pack } = readPackets(bytes);
  const commands = lines.filter((line) => !line.startsWith("shallow "));
  const capabilities = commands[0]?.split("\0")[1]?.split(" ") ?? [];
  const updates = commands.map((command) => {
    const [from, to, ref] = command.split(/[ \0]/);
    return { ref, from, to };
  });
  return { updates, pack, atomic: capabilities.includes("atomic") };
}

/** Hands git what the rules allow of a push, through `forward`, and reports the rest as refused. */
export async function receivePush(world, by, bytes, forward) {
  const push = parsePush(bytes);
  const updates = judge(world, by, push);
  const refused = updates.filter((update) => update.objection);
  if (refused.length === 0) return forward(bytes);

  const allowed = updates.filter((update) => !update.objection);
  const others = push.atomic ? allowed.map(dragged) : await apply(allowed, push.pack, forward);
  return reportOf(refused, others);
}

/** For `intercept`: refuses the last ref of an atomic push, and with it the others. */
export function refusePush({ body: { updates } }, objection) {
  return reportOf([{ ...updates.at(-1), objection }], updates.slice(0, -1).map(dragged));
}

const dragged = ({ ref }) => `ng ${ref} atomic transaction failed`;

function reportOf(refused, others) {
  const statuses = [
    "unpack ok",
    ...refused.map(({ ref, objection }) => `ng ${ref} ${objection.reason}`),
    ...others,
  ];
  const details = refused.flatMap(({ objection }) => objection.details ?? []);
  const messages = details.map((line) => packet(`\x02${line}\n`)).join("");
  const report = statuses.map((line) => packet(`${line}\n`)).join("") + FLUSH;
  const headers = { "content-type": "application/x-git-receive-pack-result" };
  return { status: 200, headers, body: messages + packet(`\x01${report}`) + FLUSH };
}

/** Objects are judged in quarantine, so a refused push leaves none behind. */
function judge(world, by, { updates, pack }) {
  const quarantine = mkdtempSync(join(world.dir, "incoming-"));
  const git = openRepository(world.git.dir, {
    GIT_OBJECT_DIRECTORY: quarantine,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: join(world.git.dir, "objects"),
  });
  try {
    if (pack.length > 0) git.run(["unpack-objects", "-q"], pack);
    return updates.map((update) => ({ ...update, objection: objectionTo(world, git, update, by) }));
  } finally {
    rmSync(quarantine, { recursive: true });
  }
}

async function apply(updates, pack, forward) {
  if (updates.length === 0) return [];
  const commands = updates.map(({ from, to, ref }) =>
    packet(`${from} ${to} ${ref}\0report-status`),
  );
  const { body } = await forward(Buffer.concat([Buffer.from(commands.join("") + FLUSH), pack]));
  return readPackets(body).lines.slice(1);
}
