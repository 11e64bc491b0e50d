import { readdirSync, readFileSync } from 'node:fs';

export const fixtureNames = (folder: string) => readdirSync(`tests/fixtures/${folder}`);
export const fixture = (path: string) => JSON.parse(readFileSync(`tests/fixtures/${path}`, 'utf8'));
