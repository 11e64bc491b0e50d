import { existsSync } from 'node:fs';
import { installWithApt, mayUseApt, onPath } from './programs.js';

const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

const find = (command) => onPath(command).find(existsSync);

/** The paths of Firefox and of what runs WebKit. As root on Debian it installs them, and elsewhere some may be missing. */
export function findEngines() {
  const missing = Object.keys(PACKAGES).flatMap((command) => (find(command) ? [] : PACKAGES[command]));
  if (missing.length > 0 && mayUseApt()) installWithApt(missing);
  return Object.fromEntries(Object.keys(PACKAGES).map((command) => [command, find(command)]));
}
