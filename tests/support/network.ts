import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { newAddress } from './servers';

/** One visitor's way to a server on loopback. It delays each direction by `delayMs()`, in order, and can be cut. */
export async function startNetwork(site: string, delayMs = () => 0, address = newAddress()) {
  const sockets = new Set<Socket>();
  const addAddress = (chunk: Buffer) =>
    Buffer.from(
      chunk.toString('latin1').replace(/^\w+ \S+ HTTP\/1\.1\r\n/, `$&X-Forwarded-For: ${address}\r\n`),
      'latin1',
    );

  function carry(from: Socket, to: Socket, edit = (chunk: Buffer) => chunk) {
    let queue = Promise.resolve();
    const later = (act: () => unknown) => {
      const due = new Promise((resolve) => setTimeout(resolve, delayMs()));
      queue = queue.then(() => due).then(() => void act());
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.writable && to.write(edit(chunk))));
    from.on('close', () => (sockets.delete(from), later(() => to.end())));
    from.on('error', () => from.destroy());
  }

  const server = createServer((near) => {
    if (network.isDown) return void near.destroy();
    const far = connect(Number(new URL(site).port), '127.0.0.1');
    carry(near, far, addAddress);
    carry(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const network = {
    site: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    isDown: false,
    /** Ends every connection, with what was on its way. */
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close: () => (network.cut(), void server.close()),
  };
  return network;
}
