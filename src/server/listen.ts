import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

export const LOOPBACK = '127.0.0.1';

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
