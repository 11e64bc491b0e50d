import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { WELL_PARAMS, type Well } from '../../../components/resources';
import { PieceArt } from '../../../player/hud/piece-art';
import { NO_BAND } from '../../../rules/record-bands';
import { PIECE_SETS } from '../../../rules/shapes';
import { resolveWell } from '../../../rulesets/resolved-rules';
import { say } from '../../i18n/declared';
import { reasonOf } from '../../i18n/reason';
import { workbenchTexts } from '../../i18n/workbench-texts';
import { Choice, optionsOf } from '../../widgets/choice';
import { draft, edit } from './draft';
import { ParamField } from '../../widgets/param-field';

const ALL_PIECES = Array.from(Object.values(PIECE_SETS).join(''));
const FIELDS = [
  ['width', 'width'],
  ['height', 'height'],
  ['rotation', 'kicks'],
] as const;

export function WellPanel(): JSX.Element {
  const { well } = draft.value;
  const [refusal, setRefusal] = useState('');
  const change = (name: keyof Well, value: unknown): boolean => {
    try {
      edit({ well: resolveWell({ ...well, [name]: value }, 'well') }, typeof value === 'number' ? name : undefined);
      setRefusal('');
      return true;
    } catch (error) {
      setRefusal(reasonOf(error));
      return false;
    }
  };
  const toggle = (letter: string): boolean =>
    change('pieces', ALL_PIECES.filter((other) => well.pieces.includes(other) !== (other === letter)).join(''));

  return (
    <>
      <p class="note">{workbenchTexts.wellRestarts}</p>
      {refusal && (
        <p class="warning" role="alert">
          {refusal}
        </p>
      )}
      {FIELDS.map(([name, label]) => (
        <ParamField
          key={name}
          label={workbenchTexts[label]}
          help={say(WELL_PARAMS[name].description)}
          param={WELL_PARAMS[name]}
          value={well[name]}
          onChange={(value) => change(name, value)}
        />
      ))}
      <Choice
        label={workbenchTexts.pieces}
        options={optionsOf(workbenchTexts.pieceSets).map(([set, label]) => [PIECE_SETS[set], label])}
        value={well.pieces}
        onChange={(pieces) => change('pieces', pieces)}
      />
      <div class="piece-picker" data-row>
        {ALL_PIECES.map((letter) => (
          <button key={letter} type="button" aria-pressed={well.pieces.includes(letter)} onClick={() => toggle(letter)}>
            <PieceArt letter={letter} band={NO_BAND} />
          </button>
        ))}
      </div>
    </>
  );
}
