import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { usualKindOf } from '../../geometry/shapes';
import { mediaTexts } from '../../locales/en/media';
import { HostContext } from '../../player/host';
import { TileArt, TileFrame, Tiles, useHueLooks } from '../../player/hud/cell-art';
import { hueLooksOf } from '../../player/looks/hues';
import { skinOf, type SkinDesign } from '../../player/media/skin';
import { LAYOUTS } from '../../player/media/strip';
import { appearance } from '../stores/appearance';
import { siteHost } from '../stores/player-host';
import './media.css';

const STACK = ['I......T..', 'I.ZZ..TTTL', 'I.SZZJOO.L', 'ISSJJJOOLL', 'XXXX.XXXXX'];

function Sample({ rows }: { rows: readonly string[] }): JSX.Element {
  const looks = useHueLooks();
  const cells = rows.flatMap((row, y) =>
    Array.from(row).flatMap((letter, x) => (letter === '.' ? [] : { x, y, look: looks[usualKindOf(letter)] })),
  );
  return (
    <TileFrame class="skin-preview" columns={rows[0].length} rows={rows.length}>
      <Tiles cells={cells} />
    </TileFrame>
  );
}

/** Some cells in a skin that need not be the one in use. With no `design`, they are the game's own. */
export function SkinPreview({ design, rows = STACK }: { design?: SkinDesign; rows?: readonly string[] }): JSX.Element {
  const [host, ending] = useMemo(() => {
    const ending = new AbortController();
    const skin = design && skinOf('', design, ending.signal);
    return [{ ...siteHost, appearance: signal({ ...appearance.peek(), skin }) }, ending];
  }, [design]);
  useLayoutEffect(() => () => ending.abort(), [ending]);
  return (
    <HostContext.Provider value={host}>
      <Sample rows={rows} />
    </HostContext.Provider>
  );
}

/** The strips that a skin may be, with each tile's letter. */
export function LayoutsArt(): JSX.Element {
  const looks = hueLooksOf({ ...appearance.value, skin: undefined, hasPatterns: false });
  return (
    <>
      {LAYOUTS.map(({ tiles }, index) => (
        <figure class="skin-layout">
          <TileFrame class="skin-preview" columns={tiles.length} rows={1} label={tiles}>
            {Array.from(tiles, (letter, x) => (
              <>
                <TileArt x={x} y={0} look={looks[usualKindOf(/[G-]/.test(letter) ? 'X' : letter)]} />
                <text x={x + 0.5} y={0.68}>
                  {letter}
                </text>
              </>
            ))}
          </TileFrame>
          <figcaption class="note">{mediaTexts.layouts[index]}</figcaption>
        </figure>
      ))}
      <p class="note">{mediaTexts.layoutKey}</p>
    </>
  );
}
