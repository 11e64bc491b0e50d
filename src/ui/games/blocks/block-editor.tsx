import { useMemo } from 'preact/hooks';
import { suitsSolver } from '../../../bot/solver/rate';
import { ChainMade } from '../../../components/events';
import { dealtOf, wellOf, type BlockLevel } from '../../../formats/level/block-level';
import { COLOR_LETTERS, COLORS, TETROMINOES, usualKindOf } from '../../../geometry/shapes';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { CellArt, useHueLooks } from '../../../player/hud/cell-art';
import { isSupplied } from '../../../runtime/lists/list-traits';
import { modeOf } from '../../../runtime/lists/ruleset-mode';
import { CopyBoard } from '../../files/copy-button';
import type { Editing } from '../../levels/editing';
import type { EditorParts } from '../../levels/game-levels';
import { showDialog } from '../../stores/overlays';
import { Button, IconButton } from '../../widgets/button';
import { Choice, optionsOf, Switch } from '../../widgets/choice';
import { ToolChoice, toolShortcuts } from '../../widgets/tool-choice';
import { applyAtCursor, BoardCanvas, brush, tool } from './board-canvas';
import { cleared, mirrored, shifted, withAllMarked } from './board-edits';
import { GoalFields } from './goal-fields';
import { SolverDialog } from './solver-dialog';
import { SupplyFields } from './supply-fields';

const SHIFTS = [
  ['left', { x: -1, y: 0 }],
  ['up', { x: 0, y: 1 }],
  ['down', { x: 0, y: -1 }],
  ['right', { x: 1, y: 0 }],
] as const;

export function useBlockEditor(editing: Editing<BlockLevel>): EditorParts {
  const looks = useHueLooks();
  const words = levelTexts.blocks;

  const level = editing.level.value;
  const { board, supply, ruleset } = level;
  const queue = dealtOf(level, supply.count - Number(supply.hold !== ''));
  const letters = `X${wellOf(level).colors ? COLOR_LETTERS : TETROMINOES}`;
  if (!letters.includes(brush.peek().letter)) brush.value = { ...brush.peek(), letter: 'X' };
  const hasChains = useMemo(() => ruleset !== null && isSupplied(modeOf(ruleset).resolved, ChainMade), [ruleset]);
  const names: Partial<Record<string, string>> = { X: words.grey, ...words.colors };

  return {
    usualScore: 10_000,
    goals: optionsOf(levelTexts.goals).flatMap(([kind]) => (kind === 'chain' && !hasChains ? [] : kind)),
    onApply: () => applyAtCursor(editing),
    shortcuts: toolShortcuts(words.tools, tool),
    canvas: <BoardCanvas editing={editing} />,
    fields: (
      <>
        <GoalFields editing={editing} />
        <SupplyFields editing={editing} />
      </>
    ),
    exports: !wellOf(level).colors && <CopyBoard position={() => [board, queue, supply.hold]} />,
    tools: (
      <>
        <ToolChoice names={words.tools} tool={tool} />
        <Choice
          look="tabs"
          label={words.colour}
          options={Array.from(letters, (letter) => [
            letter,
            <CellArt
              class="dab"
              rows={['#']}
              label={names[letter] ?? texts.game.piece(letter)}
              lookOf={() => looks[usualKindOf(letter in COLORS ? COLORS[letter] : letter)]}
            />,
          ])}
          value={brush.value.letter}
          onChange={(letter) => (brush.value = { ...brush.value, letter })}
        />
        <Switch
          label={words.paintsTargets}
          value={brush.value.isTarget}
          onChange={(isTarget) => (brush.value = { ...brush.value, isTarget })}
        />
        <p class="note">{words.help[tool.value]}</p>
        <div class="tools" data-row>
          {SHIFTS.map(([way, by]) => (
            <IconButton
              icon={way === 'down' ? 'soft-drop' : way}
              label={words.shift[way]}
              onPress={() => editing.change((level) => shifted(level, by))}
            />
          ))}
        </div>
        <div class="tools minor" data-row>
          <Button label={words.mirror} onPress={() => editing.change(mirrored)} />
          <Button label={words.markAll} onPress={() => editing.change(withAllMarked)} />
          <Button label={levelTexts.editor.clear} onPress={() => editing.change(cleared)} />
        </div>
        {suitsSolver(wellOf(level)) && (
          <Button
            label={levelTexts.solver.open}
            onPress={() => showDialog((close) => <SolverDialog level={level} onClose={close} />)}
          />
        )}
        <p class="note key-help">{words.keys}</p>
      </>
    ),
  };
}
