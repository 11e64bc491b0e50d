import { hasServer, lookForServer } from '../stores/server';

/** Finds out whether the site has a server, and then sends it the posts that an earlier visit left waiting. */
export function watchServer(): void {
  const look = async (): Promise<void> => {
    if (await lookForServer()) await (await import('../flows/online/posts')).sendWaitingPosts();
  };
  const lookQuietly = (): void => void look().catch(() => undefined);
  window.addEventListener('online', lookQuietly);
  window.addEventListener('focus', () => hasServer.peek() || lookQuietly());
  lookQuietly();
}
