import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const HOST = '127.0.0.1';

/** Serves a folder to this computer alone, and returns its address. */
export async function serveSite(folder: string, port: number): Promise<string> {
  const serveFile = sirv(folder, {
    // Without this it lists the files once, and misses those that a rebuild brings.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Asset names carry a hash of their content. The page must be fresh, or it would name an old release's assets.
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // A file may go away as it is being opened, and sirv lets that end the process.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    serveFile(request, response);
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (cause) {
    throw new Error(explain(cause as NodeJS.ErrnoException, port), { cause });
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

function explain(error: NodeJS.ErrnoException, port: number): string {
  if (error.code !== 'EADDRINUSE') return `Can't listen on port ${port}: ${error.message}`;
  return (
    `Port ${port} is already in use. If that is Cellfall, open http://${HOST}:${port}/. ` +
    'Otherwise stop the other program, or choose a port with --port; each port has its own saved scores.'
  );
}
