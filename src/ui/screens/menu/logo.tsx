import type { JSX } from 'preact';
import { CellArt } from '../../../player/hud/cell-art';

const LOGO = [
  'www.www.w...w...aaa.aaa.a...a..',
  'w...w...w...w...a...a.a.a...a..',
  'w...ww..w...w...aa..aaa.a...a..',
  'w...w...w...w...a...a.a.a...a..',
  'www.www.www.www.a...a.a.aaa.aaa',
];

export function Logo(): JSX.Element {
  return (
    <CellArt
      class="logo"
      label="Cellfall"
      rows={LOGO}
      lookOf={(mark) => ({ color: mark === 'w' ? '#dfe4f7' : '#ffb43f' })}
    />
  );
}
