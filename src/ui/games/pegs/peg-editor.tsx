import { AMMO_NUMBERS, ITEM_NUMBERS, MAX_ITEMS, type PegLevel } from '../../../formats/level/peg-level';
import { AMMO_KINDS, BOARD, PEG_KINDS, type Item } from '../../../geometry/pegs/board';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { pegTexts } from '../../../locales/en/pegs';
import type { Editing } from '../../levels/editing';
import type { EditorParts } from '../../levels/game-levels';
import { showLevelWorkbench } from '../../levels/open-editor';
import { Button } from '../../widgets/button';
import { Choice, optionsOf, Switch } from '../../widgets/choice';
import { NumberField } from '../../widgets/number-field';
import { ToolChoice, toolShortcuts } from '../../widgets/tool-choice';
import { ItemArt } from './item-art';
import { withRemoval } from './item-edits';
import { PegCanvas } from './peg-canvas';
import { applyAt, cursor, erase, pattern, refused, reshape, selected, selectedItem, snaps, tool } from './peg-tools';

const SAMPLES: readonly Item[] = [
  ...PEG_KINDS.map((kind) => ({ kind, x: 0, y: BOARD.height, radius: 0.95 })),
  { kind: 'block', x: 0, y: BOARD.height, width: 2, height: 0.6, angle: 30 },
];

export function usePegEditor(editing: Editing<PegLevel>): EditorParts {
  const openWorkbench = (): void => showLevelWorkbench(editing);
  const words = pegTexts.editor;
  const level = editing.level.value;
  const item = selectedItem(level);
  const shape = { ...pattern.value, ...item };
  const grow = (step: number): boolean =>
    reshape(
      editing,
      shape.kind === 'block' ? { width: shape.width + step * 0.25 } : { radius: shape.radius + step * 0.05 },
      'grow',
    );
  const turn = (step: number): boolean =>
    reshape(editing, { angle: shape.angle + step * (snaps.value ? 15 : 1) }, 'turn');
  const eraseSelected = (): void => erase(editing, item ? selected.value : -1);

  return {
    usualScore: 200,
    complaint: refused.value && words.refusals[refused.value.why](MAX_ITEMS),
    onApply: () => (item ? (selected.value = -1) : applyAt(editing, cursor.peek())),
    shortcuts: {
      ...toolShortcuts(words.tools, tool),
      Minus: () => grow(-1),
      Equal: () => grow(1),
      Comma: () => turn(1),
      Period: () => turn(-1),
      Delete: eraseSelected,
      Backspace: eraseSelected,
      KeyW: openWorkbench,
    },
    canvas: <PegCanvas editing={editing} />,
    tools: (
      <>
        <ToolChoice names={words.tools} tool={tool} />
        <Choice
          look="tabs"
          label={words.kind}
          options={SAMPLES.map((sample) => [
            sample.kind,
            <svg class="dab" viewBox="-1 -1 2 2" role="img" aria-label={words.kinds[sample.kind].name}>
              <ItemArt item={sample} />
            </svg>,
          ])}
          value={shape.kind}
          onChange={(kind) => {
            if (!item) tool.value = 'place';
            reshape(editing, { kind });
          }}
        />
        <p class="note">
          <strong>{words.kinds[shape.kind].name}.</strong> {words.kinds[shape.kind].does}
        </p>
        {(shape.kind === 'block' ? (['width', 'height', 'angle'] as const) : (['radius'] as const)).map((name) => (
          <NumberField
            key={name}
            label={words.sizes[name]}
            param={ITEM_NUMBERS[name]}
            value={shape[name]}
            onChange={(value) => reshape(editing, { [name]: Number(value) }, `${name} ${selected.value}`)}
          />
        ))}
        <Switch label={words.snap} value={snaps.value} onChange={(isOn) => (snaps.value = isOn)} />
        <div class="tools minor" data-row>
          <Button label={levelTexts.editor.clear} onPress={() => editing.change((old) => ({ ...old, items: [] }))} />
          <Button label={texts.menu.workbench} shortcut="KeyW" onPress={openWorkbench} />
        </div>
        <p class="note key-help">{words.keys}</p>
      </>
    ),
    fields: (
      <>
        {AMMO_KINDS.map((kind) => (
          <NumberField
            label={words.ammo[kind]}
            param={AMMO_NUMBERS[kind]}
            slidesTo={30}
            value={level.ammo[kind]}
            onChange={(count) =>
              editing.change((old) => ({ ...old, ammo: { ...old.ammo, [kind]: Number(count) } }), kind)
            }
          />
        ))}
        <Choice
          label={words.removal}
          options={optionsOf(words.removals)}
          value={level.removal}
          onChange={(removal) => editing.change((old) => withRemoval(old, removal))}
        />
      </>
    ),
  };
}
