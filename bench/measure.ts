export function timed(work: () => unknown) {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.max(Math.ceil(values.length * share) - 1, 0)];

export const median = (values: number[]) => percentile(values, 0.5);

export function report(figure: string, value: number, unit: string) {
  const shown = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  console.log(`${figure.padEnd(64)}${shown.padStart(10)} ${unit}`);
}

export const medianOf = (rounds: number, measure: () => number) => median(Array.from({ length: rounds }, measure));

export function heapUsed() {
  globalThis.gc!();
  return process.memoryUsage().heapUsed;
}
