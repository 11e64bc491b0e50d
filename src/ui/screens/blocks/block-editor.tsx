import type { JSX } from 'preact';
import type { BlockLevel } from '../../../formats/block-level';
import { kindOf, PIECE_SETS } from '../../../rules/shapes';
import { CellArt, lookOfHue } from '../../art/cell-art';
import { Button } from '../../parts/button';
import { Choice, Switch } from '../../parts/choice';
import { CopyBoard } from '../../parts/copy-board';
import { IconButton } from '../../parts/icon-button';
import { levelTexts } from '../../texts/level-texts';
import { texts } from '../../texts/texts';
import type { Editing } from '../editor/editing';
import { EditorFrame } from '../editor/editor-frame';
import { ToolChoice, toolShortcuts } from '../editor/tool-choice';
import { BoardCanvas, brush, tool, applyAtCursor } from './board-canvas';
import { cleared, mirrored, shifted, withAllMarked } from './board-edits';
import { blockPlay } from './play';
import { SupplyFields } from './supply-fields';

const SHIFTS = [
  ['left', { x: -1, y: 0 }],
  ['up', { x: 0, y: 1 }],
  ['down', { x: 0, y: -1 }],
  ['right', { x: 1, y: 0 }],
] as const;

export function BlockEditor({ editing }: { editing: Editing<BlockLevel> }): JSX.Element {
  const words = levelTexts.blocks;

  const { board, supply } = editing.level.value;
  const queue = ''.padEnd(supply.count - supply.hold.length, supply.queue);

  return (
    <EditorFrame
      kind={blockPlay}
      editing={editing}
      usualScore={10_000}
      onApply={() => applyAtCursor(editing)}
      shortcuts={toolShortcuts(words.tools, tool)}
      canvas={<BoardCanvas editing={editing} />}
      fields={<SupplyFields editing={editing} />}
      exports={<CopyBoard position={() => [board, queue, supply.hold]} />}
      tools={
        <>
          <ToolChoice names={words.tools} tool={tool} />
          <Choice
            look="tabs"
            label={words.colour}
            options={Array.from(`X${PIECE_SETS.tetrominoes}`, (letter) => [
              letter,
              <CellArt
                class="dab"
                rows={['#']}
                label={letter === 'X' ? words.grey : texts.game.piece(letter)}
                lookOf={() => lookOfHue(kindOf(letter))}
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
      }
    />
  );
}
