import type { BlockLevel } from '../../../formats/level/block-level';
import { TETROMINOES, usualKindOf } from '../../../geometry/shapes';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { CellArt, useHueLooks } from '../../../player/hud/cell-art';
import { CopyBoard } from '../../files/copy-button';
import type { Editing } from '../../levels/editing';
import type { EditorParts } from '../../levels/game-levels';
import { Button, IconButton } from '../../widgets/button';
import { Choice, Switch } from '../../widgets/choice';
import { ToolChoice, toolShortcuts } from '../../widgets/tool-choice';
import { applyAtCursor, BoardCanvas, brush, tool } from './board-canvas';
import { cleared, mirrored, shifted, withAllMarked } from './board-edits';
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

  const { board, supply } = editing.level.value;
  const queue = ''.padEnd(supply.count - supply.hold.length, supply.queue);

  return {
    usualScore: 10_000,
    onApply: () => applyAtCursor(editing),
    shortcuts: toolShortcuts(words.tools, tool),
    canvas: <BoardCanvas editing={editing} />,
    fields: <SupplyFields editing={editing} />,
    exports: <CopyBoard position={() => [board, queue, supply.hold]} />,
    tools: (
      <>
        <ToolChoice names={words.tools} tool={tool} />
        <Choice
          look="tabs"
          label={words.colour}
          options={Array.from(`X${TETROMINOES}`, (letter) => [
            letter,
            <CellArt
              class="dab"
              rows={['#']}
              label={letter === 'X' ? words.grey : texts.game.piece(letter)}
              lookOf={() => looks[usualKindOf(letter)]}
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
        <p class="note key-help">{words.keys}</p>
      </>
    ),
  };
}
