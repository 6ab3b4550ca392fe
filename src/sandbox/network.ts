// One command's ways out of the sandbox, and the variables that tell its programs of them.
import { join } from "node:path";
import { isListed, LOOPBACK } from "./hosts.ts";
import { openPortForwards } from "./port-forwards.ts";
import { startProxy } from "./proxy.ts";
import { HELPERS, type SandboxedCommand } from "./sandbox.ts";

type Variables = Record<string, string>;

interface Network {
  /** The folder of sockets for the bridge, if it needs one. */
  forwards?: string;
  /** The command's whole environment. */
  env: Variables;
  close(): Promise<void>;
}

export async function openNetwork(command: SandboxedCommand): Promise<Network> {
  const { hosts = [], ports = [], online, traffic } = command;
  // A program that ignores NO_PROXY asks the proxy for a forwarded port.
  const listed = [...hosts, ...ports.flatMap((port) => LOOPBACK.map((name) => `${name}:${port}`))];
  const allows = (host: string, port: number): boolean => online || isListed(listed, host, port);
  const proxy = hosts.length > 0 || traffic ? await startProxy(allows, traffic) : undefined;
  const forwarded = proxy ? [...ports, proxy.port] : ports;
  const forwards = online ? undefined : await openPortForwards(forwarded);

  const env = {
    ...command.env,
    ...(proxy && proxyEnvironment(proxy.port)),
    ...(proxy && traffic && installerEnvironment(proxy.port, command.env)),
  };
  return {
    forwards: forwards?.folder,
    env: forwards ? pastBridge(env) : env,
    async close(): Promise<void> {
      proxy?.close();
      await forwards?.close();
    },
  };
}

function proxyEnvironment(port: number): Variables {
  const proxy = `http://127.0.0.1:${port}`;
  const direct = LOOPBACK.join(",");
  return {
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
    NO_PROXY: direct,
    http_proxy: proxy,
    https_proxy: proxy,
    no_proxy: direct,
    NODE_USE_ENV_PROXY: "1",
  };
}

/** For the programs that ignore those. A check goes without, since its tests may notice. */
function installerEnvironment(port: number, env: Variables): Variables {
  const properties = [
    ...["http", "https"].flatMap((scheme) => [
      `-D${scheme}.proxyHost=127.0.0.1`,
      `-D${scheme}.proxyPort=${port}`,
    ]),
    // From 3.9 on, Maven reads those only when it is told to.
    "-Daether.connector.http.useSystemProperties=true",
  ];
  const preload = `--require ${JSON.stringify(join(HELPERS, "proxy-preload.cjs"))}`;
  return {
    JAVA_TOOL_OPTIONS: [env.JAVA_TOOL_OPTIONS, ...properties].filter(Boolean).join(" "),
    NODE_OPTIONS: [preload, env.NODE_OPTIONS].filter(Boolean).join(" "),
    RALPH_PROXY_PORT: String(port),
    // Yarn 2 and later, for a script that sets NODE_OPTIONS itself.
    YARN_HTTPS_PROXY: `http://127.0.0.1:${port}`,
  };
}

/** The bridge runs on Ralph's Node, which the command's options are not meant for. */
function pastBridge({ NODE_OPTIONS, ...env }: Variables): Variables {
  return NODE_OPTIONS === undefined ? env : { ...env, RALPH_NODE_OPTIONS: NODE_OPTIONS };
}
