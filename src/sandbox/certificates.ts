// uv, and tools from conda-forge or a tool cache, bring their own lists of certificates. Those
// lack what the machine's owner has added, such as the certificate of a company's proxy.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";

/** Debian's places, and then Fedora's. */
const STORES = [
  {
    added: "/usr/local/share/ca-certificates",
    bundle: "/etc/ssl/certs/ca-certificates.crt",
    java: "/etc/ssl/certs/java/cacerts",
  },
  {
    added: "/etc/pki/ca-trust/source/anchors",
    bundle: "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    java: "/etc/pki/ca-trust/extracted/java/cacerts",
  },
];

/** Points tools at the machine's list, if it has additions. `folders` are searched for Java. */
export function certificateVariables(folders: string[]): Record<string, string> {
  const store = STORES.find(({ added, bundle }) => existsSync(bundle) && hasEntries(added));
  if (!store) return {};
  // Java announces this variable on stderr, so it is set only where it is needed.
  const mustTellJava = existsSync(store.java) && hasJavaWithOwnList(folders);
  return {
    SSL_CERT_FILE: store.bundle,
    ...(mustTellJava && { JDK_JAVA_OPTIONS: `-Djavax.net.ssl.trustStore=${store.java}` }),
  };
}

function hasJavaWithOwnList(folders: string[]): boolean {
  const java = folders.map((folder) => join(folder, "java")).find(existsSync);
  if (!java) return false;
  const list = join(realpathSync(java), "../../lib/security/cacerts");
  return existsSync(list) && !realpathSync(list).startsWith("/etc/");
}

function hasEntries(folder: string): boolean {
  try {
    return readdirSync(folder).length > 0;
  } catch {
    return false;
  }
}
