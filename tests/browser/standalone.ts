import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/find-browser.js';
import { serve } from './serve';

/** Gives a script outside the test runner a new page, and the address of the built site. */
export async function withPage(options: BrowserContextOptions, use: (page: Page, address: string) => Promise<void>) {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const usual = { viewport: { width: 1280, height: 800 }, serviceWorkers: 'block', baseURL: site.address } as const;
    await use(await browser.newPage({ ...usual, ...options }), site.address);
  } finally {
    await browser.close();
    site.close();
  }
}
