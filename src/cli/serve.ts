import { createAdaptorServer } from '@hono/node-server';
import open from 'open';
import { listen, LOOPBACK } from '../server/listen';
import { siteFiles } from '../server/site-files';

/** Serves the site alone, to this computer. */
export async function serve(port: number, opensBrowser: boolean): Promise<void> {
  const address = `http://${LOOPBACK}:${await listen(createAdaptorServer(siteFiles()), port, LOOPBACK)}/`;
  console.log(`Cellfall is at ${address} (Ctrl+C stops it).`);
  if (opensBrowser) await open(address).catch(() => console.log('Open that address in your browser.'));
}
