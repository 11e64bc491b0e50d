import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { installWithApt, mayUseApt, onPath } from './programs.js';

/** It starts a page in less time, but does less than a player's browser: it asks for no icons, and installs nothing. */
const SHELL = 'chromium-headless-shell';
const FULL = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

function findInstalled(isFull) {
  const windowsRoots = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA];
  return [
    ...(isFull ? FULL : [SHELL, ...FULL]).flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsRoots.filter(Boolean).map((root) => join(root, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** The path of a Chromium-based browser. Installs one if there is none, and throws if that fails. */
export function findBrowser(isFull = false) {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, and there is no such file.`);
  const found = chosen || findInstalled(isFull);
  if (found) return found;

  if (mayUseApt()) installWithApt([isFull ? 'chromium' : SHELL, 'fonts-dejavu-core']);
  else execSync('npx playwright install chromium', { stdio: 'inherit' });
  const installed = findInstalled(isFull);
  if (!installed) throw new Error('There is still no browser. Install Chrome or Chromium, and set CHROME_PATH to it.');
  return installed;
}
