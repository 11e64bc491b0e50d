import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_LEVEL_NAME, type GameName } from '../../../formats/level/level';
import { isDrill, type Level } from '../../../formats/level/level-file';
import { levelTexts } from '../../../locales/en/levels';
import { formatNumber, formatTime } from '../../../locales/format';
import type { GameLevels } from '../../levels/game-levels';
import { chooseLevel, chosenIds, levelListOf, nameOf, type ListedLevel } from '../../levels/level-list';
import { deleteLevel, editLevel, editNew, renameLevel } from '../../levels/open-editor';
import { loadLevels, playLevel } from '../../levels/play-level';
import { BackButton } from '../../route/back-button';
import { goUp, isFirstVisit, type Route } from '../../route/route';
import { ask } from '../../stores/overlays';
import { useLoaded } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { takeArrows } from '../../widgets/focus';
import { TextDialog } from '../../widgets/text-dialog';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { ImportDialog } from './import-dialog';
import { LevelDetails } from './level-details';
import './levels.css';

export async function openPicker(game: GameName, route: Route): Promise<JSX.Element | null> {
  const levels = await loadLevels(game);
  const pasted = isFirstVisit(route) ? route.pasted : undefined;
  return levels && <PickerScreen key={route} levels={levels} first={await levelListOf(levels)} pasted={pasted} />;
}

interface PickerProps {
  readonly levels: GameLevels;
  /** The list as it was when the screen opened. */
  readonly first: readonly ListedLevel[];
  /** Text to import. */
  readonly pasted?: string;
}

/** With nothing chosen yet: work that was left in the editor, or else the first level that is not won. */
function chosenOf(levelList: readonly ListedLevel[], id?: string): ListedLevel {
  return (
    levelList.find((entry) => entry.id === id) ??
    levelList.findLast(({ stored }) => stored?.draft) ??
    levelList.find(({ bestMs }) => bestMs === null) ??
    levelList[0]
  );
}

function PickerScreen({ levels, first, pasted }: PickerProps): JSX.Element {
  const all = useLoaded(levels.game, () => levelListOf(levels)) ?? first;
  const chosen = chosenOf(all, chosenIds.value[levels.game]);
  const showsDrills = isDrill(chosen.level);
  const listOf = (drills: boolean): ListedLevel[] => all.filter(({ level }) => isDrill(level) === drills);
  const levelList = listOf(showsDrills);
  const showDrills = (drills: boolean): void => {
    if (levels.playDrill) chooseLevel(levels.game, chosenOf(listOf(drills)).id);
  };
  const makeNew = (): void => editNew(showsDrills ? ({ ...levels.blank, drill: true } as Level) : levels.blank);
  const [dialog, setDialog] = useState<'import' | 'rename' | null>(pasted === undefined ? null : 'import');
  const shipped = levelList.filter(({ origin, isEarlier }) => origin === 'shipped' && !isEarlier);

  const remove = async (): Promise<void> => {
    if (!(await ask(levelTexts.deleteQuestion(nameOf(chosen.level))))) return;
    chooseLevel(levels.game, levelList[levelList.indexOf(chosen) - 1].id);
    await deleteLevel(chosen.id);
  };

  useScreenKeys({
    Escape: goUp,
    Enter: () => playLevel(levels, chosen),
    KeyE: () => editLevel(chosen),
    KeyN: makeNew,
    KeyD: () => showDrills(!showsDrills),
    KeyI: () => setDialog('import'),
  });

  return (
    <>
      <main class="page picker-page" inert={dialog !== null}>
        <header class="page-head">
          <h1>{showsDrills ? levelTexts.drill.title : levelTexts.titles[levels.game]}</h1>
          <p class="note">
            {levelTexts.wonCount(shipped.filter(({ bestMs }) => bestMs !== null).length, shipped.length)}
          </p>
          <div class="tools" data-row>
            {levels.playDrill && (
              <Button
                label={showsDrills ? levelTexts.titles[levels.game] : levelTexts.drill.title}
                shortcut="KeyD"
                onPress={() => showDrills(!showsDrills)}
              />
            )}
            <Button label={showsDrills ? levelTexts.drill.new : levelTexts.new} shortcut="KeyN" onPress={makeNew} />
            <Button label={levelTexts.import.title} shortcut="KeyI" onPress={() => setDialog('import')} />
            <BackButton />
          </div>
        </header>
        <Tiles key={showsDrills} levels={levels} levelList={levelList} chosen={chosen} />
        <LevelDetails
          key={chosen.id}
          levels={levels}
          entry={chosen}
          onRename={() => setDialog('rename')}
          onDelete={() => void remove()}
        />
      </main>
      {dialog === 'import' && <ImportDialog levels={levels} pasted={pasted} onClose={() => setDialog(null)} />}
      {dialog === 'rename' && (
        <TextDialog
          title={levelTexts.rename}
          label={levelTexts.name}
          first={chosen.level.name}
          most={MAX_LEVEL_NAME}
          yes={levelTexts.save}
          onAnswer={(name) => renameLevel(chosen.id, name)}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}

function Tiles({
  levels,
  levelList,
  chosen,
}: {
  levels: GameLevels;
  levelList: readonly ListedLevel[];
  chosen: ListedLevel;
}): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const firstShipped = levelList.findIndex(({ origin }) => origin === 'shipped');

  useLayoutEffect(() => grid.current?.querySelector<HTMLElement>(':checked')?.focus(), []);
  useLayoutEffect(() => {
    const inputs = [...(grid.current?.querySelectorAll('input') ?? [])];
    const current = inputs[levelList.indexOf(chosen)];
    const stepRow = (step: number) => (): boolean => {
      const columns = grid.current ? getComputedStyle(grid.current).gridTemplateColumns.split(' ').length : 1;
      const next = inputs[levelList.indexOf(chosen) + step * columns] as HTMLInputElement | undefined;
      next?.focus();
      next?.click();
      return next !== undefined;
    };
    if (document.activeElement === document.body) current.focus();
    current.parentElement?.scrollIntoView({ block: 'nearest' });
    return takeArrows(current, { up: stepRow(-1), down: stepRow(1) });
  }, [chosen.id, levelList.length]);

  return (
    <div ref={grid} class="level-tiles" role="radiogroup" aria-label={levelTexts.titles[levels.game]} data-row>
      {levelList.map((entry, index) => {
        const { id, origin, level, stored, bestMs, isEarlier } = entry;
        const place = isEarlier ? levelTexts.tags.earlier : formatNumber(index - firstShipped + 1);
        const tag = origin === 'shipped' ? place : levelTexts.tags[stored?.draft ? 'draft' : origin];
        return (
          <label key={id} onDblClick={() => playLevel(levels, entry)}>
            <input type="radio" name="level" checked={entry === chosen} onChange={() => chooseLevel(levels.game, id)} />
            <span class="level-tile" data-origin={origin}>
              <levels.Preview level={level} />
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
