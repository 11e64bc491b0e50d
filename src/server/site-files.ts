import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const LOOPBACK = '127.0.0.1';

/** Answers requests with the files of the built site. */
export function siteFiles(): RequestListener {
  const serveFile = sirv(fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url)), {
    // Without this it lists the files once, and misses those that a rebuild brings.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Asset names carry a hash of their content. The page must be fresh, or it would name an old release's assets.
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // A file may go away as it is being opened, and sirv lets that end the process.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    serveFile(request, response);
  };
}

/** Returns the port, which for 0 is a free one. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const inUse =
      `Port ${port} is already in use. If that is Cellfall, open http://${LOOPBACK}:${port}/. ` +
      'Otherwise stop the other program, or choose a port with --port; each port has its own saved scores.';
    throw new Error(code === 'EADDRINUSE' ? inUse : `Can't listen on port ${port}: ${message}`, { cause });
  }
}
