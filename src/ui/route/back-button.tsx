import type { JSX } from 'preact';
import { texts } from '../../locales/en/core';
import { Button } from '../widgets/button';
import { goUp, trail } from './route';

/** Up one screen, as Escape is. */
export function BackButton(): JSX.Element {
  return <Button label={trail.value.length > 2 ? texts.back : texts.toMenu} shortcut="Escape" onPress={goUp} />;
}
