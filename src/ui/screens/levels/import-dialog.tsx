import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FumenPage } from '../../../formats/fumen';
import { checkSize, decodeText } from '../../../formats/json-text';
import { LEVEL, MAX_LEVEL_NAME } from '../../../formats/level';
import { checkLevel, type Level } from '../../../formats/level-file';
import { levelOfPage, readLevelText } from '../../../formats/level-text';
import { afterMark, readLink } from '../../../formats/link';
import { cleanName } from '../../../formats/player-name';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Dialog } from '../../parts/dialog';
import { FileButton } from '../../parts/file-button';
import { NumberField } from '../../parts/number-field';
import { showGuest } from '../../state/route';
import { levelTexts } from '../../texts/level-texts';
import { reasonOf } from '../../texts/reason';
import { texts } from '../../texts/texts';
import { editNew } from '../editor/open';
import type { LevelKind } from './level-kind';

/** A `level` is whole. A `board` or one of some `pages` is only the start of one, and opens in the editor. */
type Reading = { level: Level } | { board: Level } | { pages: readonly FumenPage[] } | { error: unknown };

async function read(text: string): Promise<Reading> {
  if (afterMark(text, LEVEL) !== null) return { level: checkLevel(await readLink(text, LEVEL)) };
  const found = readLevelText(text);
  if ('pages' in found || !('title' in found)) return found;
  return { board: { ...found.level, name: cleanName(found.title ?? '', MAX_LEVEL_NAME) } };
}

export function ImportDialog({
  kind,
  pasted = '',
  onClose,
}: {
  kind: LevelKind;
  pasted?: string;
  onClose: () => void;
}): JSX.Element {
  const words = levelTexts.import;
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(pasted);
  const [reading, setReading] = useState<Reading | null>(null);
  const [page, setPage] = useState(1);

  useLayoutEffect(() => box.current?.focus(), []);
  useLayoutEffect(() => {
    let isCurrent = true;
    const show = (next: Reading | null): void => {
      if (!isCurrent) return;
      setReading(next);
      setPage(1);
    };
    if (text.trim() === '') show(null);
    else read(text).then(show, (error: unknown) => show({ error }));
    return () => void (isCurrent = false);
  }, [text]);

  const pages = reading && 'pages' in reading ? reading.pages : [];
  const whole = reading && 'level' in reading ? reading.level : null;
  const level =
    whole ?? (reading && 'board' in reading ? reading.board : pages.length > 0 ? levelOfPage(pages[page - 1]) : null);
  const open = (): void => {
    if (whole) showGuest(whole);
    else if (level) editNew(level, true);
  };
  const pick = async (file: File): Promise<void> => {
    checkSize(file.size, LEVEL);
    setText(decodeText(new Uint8Array(await file.arrayBuffer())));
  };
  useScreenKeys({ Escape: onClose, Enter: open });

  return (
    <Dialog title={words.title}>
      <label class="text-field import-box">
        <span class="note">{words.help[kind.game]}</span>
        <textarea
          ref={box}
          rows={5}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="warning" role="status">
        {reading && 'error' in reading && reasonOf(reading.error)}
      </p>
      {level?.game === kind.game && <kind.Preview level={level} />}
      {pages.length > 1 && (
        <NumberField
          label={words.page}
          param={{ default: 1, min: 1, max: pages.length }}
          value={page}
          onChange={(next) => setPage(Number(next))}
        />
      )}
      {level && (
        <p class="note" dir="auto">
          {level.name || level.hint}
        </p>
      )}
      <div class="actions" data-row>
        <Button label={words.open} isIdle={!level} onPress={open} isPrimary />
        <FileButton
          label={words.file}
          onPick={(file) => void pick(file).catch((error: unknown) => setReading({ error }))}
        />
        <Button label={texts.cancel} shortcut="Escape" onPress={onClose} />
      </div>
    </Dialog>
  );
}
