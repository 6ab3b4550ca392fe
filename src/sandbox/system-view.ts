// What a sandboxed command can read of the machine: the system and the user's toolchains.
import {
  existsSync,
  lstatSync,
  opendirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { toolchainPaths, toolFolders } from "./environment.ts";
import { copyReadable } from "./folders.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];

// The rest of /etc can hold keys and passwords, which root could read.
const ETC =
  /^(alternatives|ca-certificates.*|fonts|gai\.conf|group|host\.conf|hosts|java.*|ld\.so\..*|locale.*|localtime|maven|mime\.types|nsswitch\.conf|os-release|passwd|perl|php|protocols|python.*|R|services|terminfo|timezone)$/;
const CERTIFICATES = ["/etc/ssl/certs", "/etc/ssl/openssl.cnf", "/etc/pki/ca-trust/extracted"];

// It changes when a laptop joins another network, so it is mounted and not copied.
const NAME_SERVERS = "/etc/resolv.conf";

/**
 * Bubblewrap's arguments for that view. Of a `closed` folder, only toolchains inside it show.
 * The view needs `scratch` for as long as it is used.
 */
export async function systemView(closed: string[], scratch: string): Promise<string[]> {
  const system = SYSTEM.filter(existsSync);
  const secret = [homedir(), ...closed].filter(existsSync).map((path) => realpathSync(path));
  const paths = [NAME_SERVERS, ...outermost(toolchains([...secret, tmpdir()]))];
  return [
    ...system.flatMap((path) =>
      lstatSync(path).isSymbolicLink()
        ? ["--symlink", readlinkSync(path), path]
        : ["--ro-bind", path, path],
    ),
    ...secret.filter((path) => isWithinAny(path, system)).flatMap((path) => ["--tmpfs", path]),
    ...["--bind", await copyEtc(scratch), "/etc"],
    ...paths.flatMap((path) => ["--ro-bind-try", path, path]),
    // Only now, since a toolchain under /etc needs a place to be mounted.
    ...["--remount-ro", "/etc"],
  ];
}

/** One mount for each entry would double the time that every command takes to start. */
async function copyEtc(scratch: string): Promise<string> {
  const names = readdirSync("/etc").filter((name) => ETC.test(name));
  const root = await mkdtemp(join(scratch, "system-"));
  await copyReadable([...names.map((name) => join("/etc", name)), ...CERTIFICATES], root);
  return join(root, "etc");
}

/** Each folder on PATH with what its programs need, unless that would uncover a `secret` one. */
function toolchains(secret: string[]): string[] {
  const folders = toolFolders().filter(canList);
  const programs = [process.execPath, ...folders.flatMap(linkTargetsIn)];
  const homes = new Set([...folders, ...programs.map(dirname)]);
  const wanted = [
    ...folders,
    ...programs,
    ...[...homes].flatMap(installationOf),
    ...toolchainPaths(),
  ].filter((path) => !isWithinAny(path, SYSTEM));
  const uncovers = (path: string): boolean =>
    secret.some((folder) => isWithinAny(folder, [realpathSync(path)]));
  return wanted.filter((path) => existsSync(path) && !uncovers(path));
}

/** The siblings that a `bin` or `shims` folder relies on. Credentials often lie right beside it. */
function installationOf(folder: string): string[] {
  if (!["bin", "shims"].includes(basename(folder))) return [];
  const prefix = dirname(folder);
  const isWhole = ["conda-meta", "pkg/tool", "pyvenv.cfg", "lib/jvm.cfg"].some((mark) =>
    existsSync(join(prefix, mark)),
  );
  if (isWhole) return [prefix];
  const parts = ["bin", "lib", "lib64", "libexec", "include"];
  const ofVersionManager = ["versions", "version", "installs", "plugins", "pyenv.d"];
  const siblings = basename(folder) === "shims" ? [...parts, ...ofVersionManager] : parts;
  return siblings.map((name) => join(prefix, name));
}

/** Programs only: a link to a folder could lead to anything. */
function linkTargetsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isSymbolicLink())
    .map((entry) => join(folder, entry.name))
    .filter((link) => existsSync(link) && statSync(link).isFile())
    .map((link) => realpathSync.native(link));
}

function canList(folder: string): boolean {
  try {
    opendirSync(folder).closeSync();
    return true;
  } catch {
    return false;
  }
}

function outermost(paths: string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => path.startsWith(`${other}/`)));
}

function isWithinAny(path: string, folders: string[]): boolean {
  return folders.some((folder) => `${path}/`.startsWith(join(folder, "/")));
}
