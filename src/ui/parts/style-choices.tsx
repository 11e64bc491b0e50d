import type { JSX } from 'preact';
import type { PlayStyle } from '../state/play-style';
import { texts } from '../texts/en';
import { Choice, optionsOf } from './choice';

interface StyleChoicesProps {
  readonly style: PlayStyle;
  readonly onChange: (changes: Partial<PlayStyle>) => void;
}

export function StyleChoices({ style, onChange }: StyleChoicesProps): JSX.Element {
  return (
    <>
      <Choice
        label={texts.settingNames.drops}
        options={optionsOf(texts.drops)}
        value={style.drops}
        onChange={(drops) => onChange({ drops })}
      />
      <Choice
        label={texts.settingNames.preview}
        options={[
          [true, texts.on],
          [false, texts.off],
        ]}
        value={style.preview}
        onChange={(preview) => onChange({ preview })}
      />
    </>
  );
}

export function describeStyle({ drops, preview }: PlayStyle): string {
  return `${texts.classic} · ${texts.style.drops[drops]}, ${texts.style.preview(preview)}`;
}
