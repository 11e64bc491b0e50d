import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Well, WELL_PARAMS } from '../../../components/resources';
import { isSame } from '../../../formats/reading/is-same';
import { COLOR_LETTERS, PENTOMINOES, TETROMINOES } from '../../../geometry/shapes';
import { PLAYERS_PARAM } from '../../../geometry/tables/match-limits';
import { say } from '../../../locales/chosen-language';
import { texts } from '../../../locales/en/core';
import { workbenchTexts } from '../../../locales/en/workbench';
import { PIECE_SETS } from '../../../pieces/catalogue';
import { readPieceList } from '../../../pieces/piece-set';
import { PieceArt } from '../../../player/hud/piece-art';
import { resolveWell } from '../../../rulesets/resolve-well';
import { Choice } from '../../widgets/choice';
import { ParamField } from '../../widgets/param-field';
import { useAttempt, Warning } from '../../widgets/refusal';
import { draft, edit } from './draft';
import { FREE_LETTERS, PieceDrawer } from './piece-drawer';

const USUAL_PIECES = Array.from(TETROMINOES + PENTOMINOES);

export function WellPanel(): JSX.Element {
  const { well } = draft.value;
  const [refusal, attempt] = useAttempt(well);
  const setWell = (name: keyof Well, value: unknown): void =>
    edit({ well: resolveWell({ ...well, [name]: value }, 'well') }, typeof value === 'number' ? name : undefined);
  const change = (name: keyof Well, value: unknown): boolean => attempt(() => setWell(name, value));
  const own = well.drawn?.map(({ letter }) => letter).join('') ?? '';
  const isDealt = (letter: string): boolean => well.pieces.includes(letter) && !own.includes(letter);
  const toggle = (letter: string): boolean =>
    change('pieces', [USUAL_PIECES.filter((other) => isDealt(other) !== (other === letter)).join(''), own]);
  const sets = [...PIECE_SETS.values()].sort(
    (a, b) => Number(b.pieces[0] === TETROMINOES) - Number(a.pieces[0] === TETROMINOES),
  );
  // What the player has drawn stays, whichever set is chosen.
  const isDrawn = (piece: object): boolean => well.drawn?.some((other) => isSame(other, piece)) ?? false;
  const ofSets = sets
    .map(({ pieces }) => readPieceList('', pieces).drawn ?? [])
    .filter((drawn) => drawn.every(isDrawn))
    .flat();
  const made = well.drawn?.filter((piece) => !ofSets.some((other) => isSame(other, piece))) ?? [];
  const madeLetters = made.map(({ letter }) => letter).join('');
  const others = Array.from(well.pieces)
    .filter((letter) => !madeLetters.includes(letter))
    .join('');
  const chosenSet = sets.find(({ pieces }) => readPieceList('', pieces).pieces === others);
  const choose = (name: string): boolean => {
    const set = PIECE_SETS.get(name)?.pieces ?? [];
    const { pieces: taken } = set.length > 0 ? readPieceList('', set) : { pieces: '' };
    const free = Array.from(FREE_LETTERS).filter((letter) => !(taken + madeLetters).includes(letter));
    const kept = made.map((piece) => (taken.includes(piece.letter) ? { ...piece, letter: free.shift() } : piece));
    return change('pieces', [...set, ...kept]);
  };
  const plainWell = useMemo(() => ({ ...Well.create(), rotation: well.rotation }), [well.rotation]);

  return (
    <>
      <p class="note">{workbenchTexts.wellRestarts}</p>
      <Warning text={refusal} scrolls />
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
      <ParamField
        label={workbenchTexts.players}
        help={say(PLAYERS_PARAM.description)}
        param={PLAYERS_PARAM}
        value={well.players ?? 1}
        onChange={(value) => change('players', value)}
      />
      <Choice
        label={workbenchTexts.colors}
        help={workbenchTexts.colorsHelp}
        options={[0, 2, 3, 4, 5].map((count) => [count, count || texts.off])}
        value={well.colors?.length ?? 0}
        onChange={(count) => change('colors', COLOR_LETTERS.slice(0, count))}
      />
      <Choice
        label={workbenchTexts.pieces}
        options={[
          ...sets.map(({ name, title }) => [name, say(title)] as const),
          ...(madeLetters ? [['', workbenchTexts.drawing.onlyOwn] as const] : []),
        ]}
        value={chosenSet?.name ?? others}
        onChange={choose}
      />
      <div class="piece-picker" data-row>
        {USUAL_PIECES.map((letter) => (
          <button key={letter} type="button" aria-pressed={isDealt(letter)} onClick={() => toggle(letter)}>
            <PieceArt letter={letter} well={plainWell} />
          </button>
        ))}
      </div>
      <PieceDrawer well={well} onChange={(pieces) => setWell('pieces', pieces)} />
    </>
  );
}
