import { roomAbove } from '../flows/route';
import { hasServer, lookForServer } from '../stores/server';

/** Finds out whether the site has a server, and then sends it the posts that an earlier visit left waiting, and returns to its room. */
export function watchServer(): void {
  const look = async (): Promise<void> => {
    if (await lookForServer()) await (await import('../flows/online/posts')).sendWaitingPosts();
  };
  const lookQuietly = (): void => void look().catch(() => undefined);
  window.addEventListener('online', lookQuietly);
  window.addEventListener('focus', () => hasServer.peek() || lookQuietly());
  lookQuietly();
  if (roomAbove()) import('../flows/online/room-session').then(({ rejoin }) => rejoin()).catch(() => undefined);
}
