import { defineConfig } from 'vite';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** The policy is in the page, so that it holds on any static host. The dev server needs inline styles and has none. */
const contentSecurityPolicy = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
};

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy],
  // Saves belong to the address, so the port never moves.
  server: { host: '127.0.0.1', port: 4818, strictPort: true },
  build: { outDir: 'dist/site', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  // Found only when their screens open, they would make the development server reload the page.
  optimizeDeps: { include: ['pixi.js', 'pixi.js/unsafe-eval', 'sortablejs'] },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
