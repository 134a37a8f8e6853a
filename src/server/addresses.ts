import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export type Interfaces = Readonly<Record<string, readonly NetworkInterfaceInfo[] | undefined>>;

export interface Addresses {
  readonly here: string;
  /** What other devices can open, the likeliest first. */
  readonly network: readonly string[];
}

const EVERY_ADDRESS = /^(0\.0\.0\.0|[0:]+)$/;
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;
/** A link-local address needs a zone, which browsers do not take. */
const LINK_LOCAL = /^(169\.254\.|fe80:)/i;
/** Bridges to containers and virtual machines, and tunnels: a phone on the Wi-Fi is on none of them. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|VirtualBox|VMware|utun|tun|tap|wg|tailscale)/i;

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

function networkHosts(interfaces: Interfaces, withIPv6: boolean): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries
        .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address) && (withIPv6 || !isIPv6(address)))
        .map(({ address }) => ({ address, rank: (VIRTUAL.test(name) ? 2 : 0) + (isIPv6(address) ? 1 : 0) })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

/** Where a server that listens on this host and port can be opened. */
export function addressesOf(host: string, port: number, interfaces: Interfaces): Addresses {
  if (EVERY_ADDRESS.test(host)) {
    const network = networkHosts(interfaces, isIPv6(host)).map((address) => urlOf(address, port));
    return { here: urlOf('localhost', port), network };
  }
  const here = urlOf(host, port);
  return { here, network: LOOPBACK.test(host) ? [] : [here] };
}
