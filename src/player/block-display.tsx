import type { ReadonlySignal } from '@preact/signals';
import type { GameDisplay } from './game-display';
import { BlockHud } from './hud/block-hud';
import type { Appearance } from './looks/appearance';

/** Pixi is most of the download, so it is fetched only now. */
export async function createBlockDisplay(appearance: ReadonlySignal<Appearance>): Promise<GameDisplay> {
  const stage = await (await import('./stage/block-stage')).BlockStage.create(appearance);
  return { stage, Hud: (props) => <BlockHud {...props} stage={stage} /> };
}
