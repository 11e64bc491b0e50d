import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { putLevel } from '../../../storage/level-store';
import { takeArrows } from '../../devices/focus';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { useLoaded } from '../../parts/use-loaded';
import { ask } from '../../state/overlays';
import { showMenu } from '../../state/route';
import { database, refreshSaves } from '../../state/saves';
import { formatNumber, formatTime } from '../../texts/format';
import { levelTexts } from '../../texts/level-texts';
import { texts } from '../../texts/texts';
import { editEntry, editNew } from '../editor/open';
import { ImportDialog } from './import-dialog';
import { LevelDetails } from './level-details';
import type { LevelKind } from './level-kind';
import { RenameDialog } from './rename-dialog';
import { choose, chosenIds, listShelf, nameOf, playEntry, type ShelfEntry } from './shelf';

interface PickerProps {
  readonly kind: LevelKind;
  /** The list as it was when the screen opened. */
  readonly first: readonly ShelfEntry[];
  /** Text to import. */
  readonly pasted?: string;
}

/** With nothing chosen yet: work that was left in the editor, or else the first level that is not won. */
function chosenOf(shelf: readonly ShelfEntry[], id?: string): ShelfEntry {
  return (
    shelf.find((entry) => entry.id === id) ??
    shelf.findLast(({ stored }) => stored?.draft) ??
    shelf.find(({ bestMs }) => bestMs === null) ??
    shelf[0]
  );
}

export function PickerScreen({ kind, first, pasted }: PickerProps): JSX.Element {
  const shelf = useLoaded(kind.game, () => listShelf(kind)) ?? first;
  const chosen = chosenOf(shelf, chosenIds.value[kind.game]);
  const [dialog, setDialog] = useState<'import' | 'rename' | null>(pasted === undefined ? null : 'import');
  const shipped = shelf.filter(({ origin }) => origin === 'shipped');

  const remove = async (): Promise<void> => {
    if (!(await ask(levelTexts.deleteQuestion(nameOf(chosen.level))))) return;
    choose(kind.game, shelf[shelf.indexOf(chosen) - 1].id);
    await putLevel(database, chosen.id, { saved: null, draft: null });
    refreshSaves();
  };

  useScreenKeys({
    Escape: showMenu,
    Enter: () => playEntry(kind, chosen),
    KeyE: () => editEntry(chosen),
    KeyN: () => editNew(kind.blank),
    KeyI: () => setDialog('import'),
  });

  return (
    <>
      <main class="page picker-page" inert={dialog !== null}>
        <header class="page-head">
          <h1>{levelTexts.titles[kind.game]}</h1>
          <p class="note">
            {levelTexts.wonCount(shipped.filter(({ bestMs }) => bestMs !== null).length, shipped.length)}
          </p>
          <div class="tools" data-row>
            <Button label={levelTexts.new} shortcut="KeyN" onPress={() => editNew(kind.blank)} />
            <Button label={levelTexts.import.title} shortcut="KeyI" onPress={() => setDialog('import')} />
            <Button label={texts.toMenu} shortcut="Escape" onPress={showMenu} />
          </div>
        </header>
        <Tiles kind={kind} shelf={shelf} chosen={chosen} />
        <LevelDetails
          key={chosen.id}
          kind={kind}
          entry={chosen}
          onRename={() => setDialog('rename')}
          onDelete={() => void remove()}
        />
      </main>
      {dialog === 'import' && <ImportDialog kind={kind} pasted={pasted} onClose={() => setDialog(null)} />}
      {dialog === 'rename' && <RenameDialog entry={chosen} onClose={() => setDialog(null)} />}
    </>
  );
}

function Tiles({
  kind,
  shelf,
  chosen,
}: {
  kind: LevelKind;
  shelf: readonly ShelfEntry[];
  chosen: ShelfEntry;
}): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const firstShipped = shelf.findIndex(({ origin }) => origin === 'shipped');

  useLayoutEffect(() => grid.current?.querySelector<HTMLElement>(':checked')?.focus(), []);
  useLayoutEffect(() => {
    const inputs = [...(grid.current?.querySelectorAll('input') ?? [])];
    const current = inputs[shelf.indexOf(chosen)];
    const stepRow = (step: number) => (): boolean => {
      const columns = grid.current ? getComputedStyle(grid.current).gridTemplateColumns.split(' ').length : 1;
      const next = inputs[shelf.indexOf(chosen) + step * columns] as HTMLInputElement | undefined;
      next?.focus();
      next?.click();
      return next !== undefined;
    };
    if (document.activeElement === document.body) current.focus();
    current.parentElement?.scrollIntoView({ block: 'nearest' });
    return takeArrows(current, { up: stepRow(-1), down: stepRow(1) });
  }, [chosen.id, shelf.length]);

  return (
    <div ref={grid} class="level-tiles" role="radiogroup" aria-label={levelTexts.titles[kind.game]} data-row>
      {shelf.map((entry, index) => {
        const { id, origin, level, stored, bestMs } = entry;
        const tag =
          origin === 'shipped'
            ? formatNumber(index - firstShipped + 1)
            : levelTexts.tags[stored?.draft ? 'draft' : origin];
        return (
          <label key={id} onDblClick={() => playEntry(kind, entry)}>
            <input type="radio" name="level" checked={entry === chosen} onChange={() => choose(kind.game, id)} />
            <span class="level-tile" data-origin={origin}>
              <kind.Preview level={level} />
              <strong>
                <bdi>{nameOf(level)}</bdi>
              </strong>
              <small>{levelTexts.goals[level.goal.kind]}</small>
              <small class="badge">{tag}</small>
              {bestMs !== null && <small class="badge best">✓ {formatTime(bestMs, 1)}</small>}
            </span>
          </label>
        );
      })}
    </div>
  );
}
