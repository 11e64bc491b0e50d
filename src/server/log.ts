import { format } from 'node:util';

/** Writes one line, whatever breaks the text has in it. */
export function logFault(where: string, error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : format(error);
  console.error(`${new Date().toISOString()} ${where}: ${text.replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' | ')}`);
}
