import type { JSX } from 'preact';
import { writeBoardText } from '../../../formats/board-text';
import { writeFumen } from '../../../formats/fumen';
import { texts } from '../../../locales/en/core';
import { CopyButton } from './copy-button';

/** The two ways to pass a board on as text. `position` is asked at the click. */
export function CopyBoard({
  position,
}: {
  position: () => [board: readonly string[], queue: string, hold: string];
}): JSX.Element {
  const { copyFumen, copyRows, boardTooLarge } = texts.sharing;
  return (
    <>
      <CopyButton label={copyFumen} text={() => writeFumen(...position())} whyNot={boardTooLarge} />
      <CopyButton label={copyRows} text={() => writeBoardText(...position())} whyNot={boardTooLarge} />
    </>
  );
}
