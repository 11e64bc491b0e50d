import { signal } from '@preact/signals';
import type { FileProblem } from '../../engine/live-map';
import { texts } from '../../locales/en/core';
import { forgetDismissals, notices, notify } from './notices';

/** Goes up when the development server has reloaded a system or a mode. */
export const codeEdition = signal(0);

function describe({ file, error, isStale }: FileProblem): string {
  // As the programmer has named things.
  return (isStale ? texts.editNotUsed : texts.fileLeftOut)(
    file,
    error instanceof Error ? error.message : String(error),
  );
}

/** Keeps on the page what is wrong with the files of a catalogue, until they are mended. */
export function showFileProblems(catalogue: { readonly problems: readonly FileProblem[] }): void {
  let shown: (() => string)[] = [];
  codeEdition.subscribe(() => {
    notices.value = notices.peek().filter((notice) => !shown.includes(notice));
    shown = catalogue.problems.map((problem) => () => describe(problem));
    if (shown.length > 0) forgetDismissals();
    shown.forEach(notify);
  });
}
