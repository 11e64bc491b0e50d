import { signal } from '@preact/signals';
import type { HostInfo } from '../../formats/online/requests';

/** Whether the site's server has rooms and shared boards. Nothing of them shows until it has said so. */
export const hasServer = signal(false);

/** The address of one of the site's files or routes. */
export const siteUrl = (path = '.'): URL => new URL(path, location.href);

/** Without an answer, as when the network is down, what was known stays. */
export async function lookForServer(): Promise<boolean> {
  try {
    const response = await fetch(siteUrl('host.json'));
    if (response.ok) hasServer.value = 'release' in ((await response.json()) as HostInfo);
  } catch {
    // The solo game needs none.
  }
  return hasServer.peek();
}
