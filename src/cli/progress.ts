const BAR_WIDTH = 30;

/** A bar on the terminal. A pipe gets nothing. */
export function showProgress(done: number, total: number, unit = ''): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(`\r[${bar}] ${done} of ${total} ${unit}`);
}

export function hideProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}
