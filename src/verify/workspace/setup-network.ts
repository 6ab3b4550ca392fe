// What a setup that an agent could sway may reach, and what it is told when that is not enough.
import { lookup } from "node:dns/promises";
import { CONFIG_PATH } from "../../contract/config.ts";
import { gathered } from "../../ecosystems/all.ts";
import { addressOf, hostOf, isLoopback, portOf } from "../../sandbox/hosts.ts";

// Inside the sandbox, nothing has the privilege to listen on a lower port.
const FIRST_FORWARDED_PORT = 1024;

// Where a cloud's metadata service hands out the machine's credentials.
const LINK_LOCAL = /^(169\.254\.|fe80:|fd00:ec2:)/;

const NAMED_HOSTS = 5;
const PLAIN_ADDRESS = /^[\w.:[\]-]{1,260}$/;
const NO_CONNECTION =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UnknownHost|connection refused|network is unreachable|(could not|couldn't|failed to) (resolve host|connect)|name resolution/i;

/** Every host has a port: a registry's name may lead to the runner, whose other ports stay shut. */
export function reachOf(registries: URL[], used: string[]): { hosts: string[]; ports: number[] } {
  const defaults = gathered((ecosystem) => ecosystem.registries).flatMap((host) =>
    host.includes(":") ? host : [`${host}:443`, `${host}:80`],
  );
  const local = registries.filter(({ hostname }) => isLoopback(hostname));
  return {
    hosts: [...new Set([...defaults, ...registries.map(addressOf), ...used])],
    ports: local.map(portOf).filter((port) => port >= FIRST_FORWARDED_PORT),
  };
}

/** Of the addresses that the base's setup used, those that any setup may. */
export async function withoutRunner(addresses: string[]): Promise<string[]> {
  const isRunner = await Promise.all(addresses.map(belongsToRunner));
  return addresses.filter((_, i) => !isRunner[i]);
}

async function belongsToRunner(address: string): Promise<boolean> {
  const host = hostOf(new URL(`http://${address}`));
  // Behind a proxy, the runner may be unable to look up any name.
  const found = await lookup(host, { all: true }).catch(() => []);
  return isLoopback(host) || found.some(({ address }) => LINK_LOCAL.test(address));
}

/** Why a failed setup may have failed, if the network is a likely cause. */
export function refusalOf(refused: string[], output: string): string | undefined {
  // An agent chooses these names, and they go into prompts and reports.
  const named = refused.filter((address) => PLAIN_ADDRESS.test(address)).slice(0, NAMED_HOSTS);
  if (named.length === 0 && !NO_CONNECTION.test(output)) return undefined;
  const what =
    named.length > 0
      ? `The sandbox refused it ${named.join(", ")}.`
      : "It reaches only package registries and the hosts that setup used on the base.";
  return `${what} A maintainer can allow a host under "network", or a loopback port under "services", in ${CONFIG_PATH}.`;
}
