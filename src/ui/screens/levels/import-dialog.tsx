import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BlockLevel } from '../../../formats/level/block-level';
import { LEVEL, MAX_HINT, MAX_LEVEL_NAME } from '../../../formats/level/level';
import { checkLevel, type Level } from '../../../formats/level/level-file';
import { levelsOfFumen, readLevelText } from '../../../formats/level/level-text';
import { liftedLevel } from '../../../formats/level/lifted-level';
import { afterMark, readLink } from '../../../formats/reading/link';
import { cleanName } from '../../../formats/saves/player-name';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { reasonOf } from '../../../locales/reason';
import { drillOfBoard } from '../../../runtime/solver/drill-of-board';
import { randomId } from '../../../storage/database';
import { putLevel } from '../../../storage/level-store';
import { textOfFile } from '../../files/file-work';
import type { GameLevels } from '../../levels/game-levels';
import { addGuest, showGuest } from '../../levels/level-list';
import { editNew } from '../../levels/open-editor';
import { playLevel } from '../../levels/play-level';
import { sharedSolver } from '../../solver/solver';
import { reportLoadFailure, tell } from '../../stores/notices';
import { withProgress } from '../../stores/overlays';
import { database, refreshSaves } from '../../stores/saves';
import { Button, FileButton } from '../../widgets/button';
import { Switch } from '../../widgets/choice';
import { Dialog } from '../../widgets/dialog';
import { NumberField } from '../../widgets/number-field';

/** A `level` is whole. Each of the `boards` is only the start of one, and opens in the editor. */
type Reading = { level: Level } | { boards: readonly BlockLevel[]; endsFinished?: boolean } | { error: unknown };

async function read(text: string): Promise<Reading> {
  if (afterMark(text, LEVEL) !== null) return { level: checkLevel(await readLink(text, LEVEL)) };
  const found = readLevelText(text);
  if ('level' in found) return found;
  if ('typed' in found) {
    const { typed, title, remark } = found;
    return { boards: [{ ...typed, name: cleanName(title, MAX_LEVEL_NAME), hint: cleanName(remark, MAX_HINT) }] };
  }
  return { boards: levelsOfFumen(found), endsFinished: found.finished !== null };
}

export function ImportDialog({
  levels,
  pasted = '',
  onClose,
}: {
  levels: GameLevels;
  pasted?: string;
  onClose: () => void;
}): JSX.Element {
  const words = levelTexts.import;
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(pasted);
  const [reading, setReading] = useState<Reading | null>(null);
  const [page, setPage] = useState(1);
  const [lifts, setLifts] = useState(true);

  useLayoutEffect(() => box.current?.focus(), []);
  useLayoutEffect(() => {
    let isCurrent = true;
    const show = (next: Reading | null): void => {
      if (!isCurrent) return;
      setReading(next);
      // A setup that is built from an empty well is wanted as it ends.
      setPage(next && 'boards' in next && next.boards[0].board.length === 0 ? next.boards.length : 1);
    };
    if (text.trim() === '') show(null);
    else read(text).then(show, (error: unknown) => show({ error }));
    return () => void (isCurrent = false);
  }, [text]);

  const { boards = [], endsFinished = false } = reading && 'boards' in reading ? reading : {};
  const whole = reading && 'level' in reading ? reading.level : null;
  const drawn = boards.at(page - 1);
  const lifted = useMemo(() => drawn && liftedLevel(drawn), [drawn]);
  const board = lifts && lifted ? lifted : drawn;
  const level = whole ?? board;
  const queue = board?.supply.pattern ?? board?.supply.queue;
  const drill = useMemo(() => drawn && drillOfBoard(drawn), [drawn]);
  const [id] = useState(randomId);
  const practise = async (made: BlockLevel): Promise<void> => {
    const saved = { ...made, name: made.name || levelTexts.goals[made.goal.kind] };
    const dealt = await withProgress(levelTexts.drill.dealing, async () => [
      await (await sharedSolver()).dealSolvable(saved, 0),
    ]);
    if (dealt?.[0] === null) tell(levelTexts.drill.noQueue);
    if (!dealt?.[0]) return;
    // If it can't be stored, it can still be played.
    const isStored = await putLevel(database, id, { saved });
    refreshSaves();
    onClose();
    playLevel(levels, { id: isStored ? id : addGuest(saved), level: saved });
  };
  const open = (): void => {
    if (whole) showGuest(whole);
    else if (level) editNew(level, true);
  };
  const pick = async (file: File): Promise<void> => {
    setText((await textOfFile(file, LEVEL)) ?? text);
  };

  return (
    <Dialog title={words.title} keys={{ Escape: onClose, Enter: open }}>
      <label class="text-field import-box">
        <span class="note">{words.help[levels.game]}</span>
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
      {level?.game === levels.game && <levels.Preview level={level} />}
      {boards.length > 1 && (
        <NumberField
          label={words.page}
          help={endsFinished ? words.lastIsFinished : undefined}
          param={{ default: 1, min: 1, max: boards.length }}
          value={page}
          onChange={(next) => setPage(Number(next))}
        />
      )}
      {lifted && <Switch label={words.lift} help={words.liftHelp} value={lifts} onChange={setLifts} />}
      <p class="note" dir="auto">
        {[level?.name, queue && words.queue(queue), level?.hint].filter(Boolean).join(' · ')}
      </p>
      {drill && levels.playDrill && <p class="note">{words.asDrill(levels.describeGoal(drill))}</p>}
      <div class="actions" data-row>
        <Button label={words.open} isIdle={!level} onPress={open} isPrimary />
        {drill && levels.playDrill && (
          <Button label={words.practise} onPress={() => void practise(drill).catch(reportLoadFailure)} />
        )}
        <FileButton
          label={words.file}
          onPick={(file) => void pick(file).catch((error: unknown) => setReading({ error }))}
        />
        <Button label={texts.cancel} shortcut="Escape" onPress={onClose} />
      </div>
    </Dialog>
  );
}
