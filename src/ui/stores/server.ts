import { signal } from '@preact/signals';
import type { HostInfo } from '../../formats/online/requests';

/** Whether the site's server has rooms and shared boards. Nothing of them shows until it has said so. */
export const hasServer = signal(false);

const SEEN = 'cellfall-server';

/** A game may start before the server has answered, so an earlier visit's answer counts too. */
export function expectsServer(): boolean {
  try {
    return hasServer.peek() || localStorage.getItem(SEEN) === 'true';
  } catch {
    return false;
  }
}

/** The address of one of the site's files or routes. */
export const siteUrl = (path = '.'): URL => new URL(path, location.href);

/** Without an answer, as when the network is down, what was known stays. */
export async function lookForServer(): Promise<boolean> {
  try {
    const response = await fetch(siteUrl('host.json'));
    if (!response.ok) return hasServer.peek();
    hasServer.value = 'release' in ((await response.json()) as HostInfo);
    localStorage.setItem(SEEN, String(hasServer.peek()));
  } catch {
    // The solo game needs none.
  }
  return hasServer.peek();
}
