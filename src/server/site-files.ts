import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono, type MiddlewareHandler } from 'hono';
import { etag } from 'hono/etag';

const withHeaders: MiddlewareHandler = async (context, next) => {
  // The files are small, and a range that runs backwards would throw.
  context.req.raw.headers.delete('range');
  await next();
  if (!context.res.ok) return;
  // Asset names carry a hash of their content. The page must be fresh, or it would name an old release's assets.
  context.header('Cache-Control', context.req.path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
  context.header('X-Content-Type-Options', 'nosniff');
  // Hono has no type for these, and a browser would download the licences.
  if (context.req.path.endsWith('.md')) context.header('Content-Type', 'text/markdown; charset=utf-8');
};

/** The routes to the files of the built site. */
export function siteFiles(): Hono {
  const root = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  const site = new Hono();
  site.use('/:file?', etag()).get('*', withHeaders, serveStatic({ root, precompressed: true }));
  return site;
}
