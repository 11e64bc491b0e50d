import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Well, WELL_PARAMS } from '../../../components/resources';
import { canonicalJson } from '../../../engine/digest';
import { PIECE_SETS } from '../../../pieces/catalogue';
import { readPieceList } from '../../../pieces/piece-set';
import { PieceArt } from '../../../player/hud/piece-art';
import { PENTOMINOES, TETROMINOES } from '../../../rules/shapes';
import { resolveWell } from '../../../rulesets/well-rules';
import { say } from '../../i18n/declared';
import { reasonOf } from '../../i18n/reason';
import { workbenchTexts } from '../../i18n/workbench-texts';
import { Choice } from '../../widgets/choice';
import { ParamField } from '../../widgets/param-field';
import { draft, edit } from './draft';
import { PieceDrawer } from './piece-drawer';

const USUAL_PIECES = Array.from(TETROMINOES + PENTOMINOES);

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
  const warning = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => warning.current?.scrollIntoView({ block: 'nearest' }), [refusal]);
  const own = well.drawn?.map(({ letter }) => letter).join('') ?? '';
  const isDealt = (letter: string): boolean => well.pieces.includes(letter) && !own.includes(letter);
  const toggle = (letter: string): boolean =>
    change('pieces', [USUAL_PIECES.filter((other) => isDealt(other) !== (other === letter)).join(''), own]);
  const sets = [...PIECE_SETS.values()].sort(
    (a, b) => Number(b.pieces[0] === TETROMINOES) - Number(a.pieces[0] === TETROMINOES),
  );
  const chosenSet = sets.find(
    ({ pieces }) => canonicalJson({ ...well, drawn: undefined, ...readPieceList('', pieces) }) === canonicalJson(well),
  );
  const plainWell = useMemo(() => ({ ...Well.create(), rotation: well.rotation }), [well.rotation]);

  return (
    <>
      <p class="note">{workbenchTexts.wellRestarts}</p>
      {refusal && (
        <p ref={warning} class="warning" role="alert">
          {refusal}
        </p>
      )}
      {(['width', 'height', 'rotation'] as const).map((name) => (
        <ParamField
          key={name}
          label={workbenchTexts[name]}
          help={say(WELL_PARAMS[name].description)}
          param={WELL_PARAMS[name]}
          value={well[name]}
          onChange={(value) => change(name, value)}
        />
      ))}
      <Choice
        label={workbenchTexts.pieces}
        options={[
          ...sets.map(({ name, title }) => [name, say(title)] as const),
          ...(own && !chosenSet ? [[own, workbenchTexts.drawing.onlyOwn] as const] : []),
        ]}
        value={chosenSet?.name ?? well.pieces}
        onChange={(pieces) => change('pieces', PIECE_SETS.get(pieces)?.pieces ?? pieces)}
      />
      <div class="piece-picker" data-row>
        {USUAL_PIECES.map((letter) => (
          <button key={letter} type="button" aria-pressed={isDealt(letter)} onClick={() => toggle(letter)}>
            <PieceArt letter={letter} well={plainWell} />
          </button>
        ))}
      </div>
      <PieceDrawer well={well} onChange={(pieces) => edit({ well: resolveWell({ ...well, pieces }, 'well') })} />
    </>
  );
}
