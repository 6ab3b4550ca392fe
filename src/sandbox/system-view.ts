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
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { gemFolders, SANDBOX_HOME, toolchainPaths, toolFolders } from "./environment.ts";
import { copyReadable } from "./folders.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];

// Debian's `gem install` puts a gem's program in /usr/local/bin, and the rest here.
const SYSTEM_GEMS = "/var/lib/gems";
// RubyGems keeps its credentials beside these.
const GEM_PARTS = ["bin", "bundler", "extensions", "gems", "plugins", "specifications"];
const DOTNET_PARTS = ["host", "packs", "sdk", "sdk-manifests", "shared", "templates"];

/** A folder with one of these is the installation of conda, Go, Python, Java, Maven or Composer. */
const WHOLE = [
  "conda-meta",
  "pkg/tool",
  "pyvenv.cfg",
  "lib/jvm.cfg",
  "jre/lib/rt.jar",
  "bin/m2.conf",
  "composer/installed.json",
];

// The rest of /etc can hold keys and passwords, which root could read.
const ETC =
  /^(alternatives|ca-certificates.*|crypto-policies|debian_version|dotnet|fonts|gai\.conf|group|host\.conf|hosts|java.*|ld\.so\..*|locale.*|localtime|maven|mime\.types|nsswitch\.conf|os-release|passwd|perl|php|php\.d|php\.ini|protocols|python.*|R|services|terminfo|timezone)$/;
const CERTIFICATES = [
  ...["/etc/ssl/certs", "/etc/ssl/cert.pem", "/etc/ssl/openssl.cnf"],
  ...["/etc/pki/ca-trust/extracted", "/etc/pki/java/cacerts", "/etc/pki/tls/cert.pem"],
];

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
  await moveHome(join(root, "etc/passwd"));
  return join(root, "etc");
}

/** Java ignores HOME and asks this file, so Maven and Gradle would write to a read-only folder. */
async function moveHome(passwd: string): Promise<void> {
  const [uid, gid] = [process.getuid?.(), process.getgid?.()].map(String);
  const text = await readFile(passwd, "utf8").catch(() => "");
  const users = text.split("\n").flatMap((line) => (line ? [line.split(":")] : []));
  // A user from LDAP, or one that a container was started as, has no line.
  if (!users.some((user) => user[2] === uid)) users.push(`ralph:x:${uid}:${gid}:::`.split(":"));
  const lines = users.map((user) => (user[2] === uid ? user.with(5, SANDBOX_HOME) : user));
  // The copy may be read-only.
  await rm(passwd, { force: true });
  await writeFile(passwd, lines.map((user) => `${user.join(":")}\n`).join(""));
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
    ...[...homes, ...toolchainPaths()].flatMap(condaAround),
    ...toolchainPaths(),
    ...gemFolders().flatMap((folder) => GEM_PARTS.map((part) => join(folder, part))),
    SYSTEM_GEMS,
  ].filter((path) => !isWithinAny(path, SYSTEM));
  const uncovers = (path: string): boolean =>
    secret.some((folder) => isWithinAny(folder, [realpathSync(path)]));
  return wanted.filter((path) => existsSync(path) && !uncovers(path));
}

/** The siblings that a `bin` or `shims` folder relies on. Credentials often lie right beside it. */
function installationOf(folder: string): string[] {
  if (existsSync(join(folder, "host/fxr"))) return DOTNET_PARTS.map((part) => join(folder, part));
  if (!["bin", "shims"].includes(basename(folder))) return [];
  const prefix = dirname(folder);
  if (WHOLE.some((mark) => existsSync(join(prefix, mark)))) return [prefix];
  const parts = ["bin", "lib", "lib64", "libexec", "include"];
  const ofVersionManager = ["versions", "version", "installs", "plugins", "pyenv.d", "rbenv.d"];
  const siblings = basename(folder) === "shims" ? [...parts, ...ofVersionManager] : parts;
  return siblings.map((name) => join(prefix, name));
}

/** conda puts Java and .NET in folders under its `lib`, whose libraries they load. */
function condaAround(folder: string): string[] {
  const [, prefix] = /^(.+)\/lib\/(jvm|dotnet)(\/bin)?$/.exec(folder) ?? [];
  return prefix && existsSync(join(prefix, "conda-meta")) ? [join(prefix, "lib")] : [];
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
