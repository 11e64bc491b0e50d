// Loaded into a server under test, on each of its threads. It moves the calendar by what a file says, and may fix the deal.
import crypto from 'node:crypto';
import { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { TEST_CLOCK, TEST_SEED } = process.env;
const [{ now }, { randomInt }] = [Date, crypto];
if (TEST_CLOCK) Date.now = () => now() + Number(readFileSync(TEST_CLOCK, 'utf8'));
if (TEST_SEED) crypto.randomInt = (most) => (most === 2 ** 32 ? Number(TEST_SEED) : randomInt(most));
syncBuiltinESMExports();
