import type { ReadonlySignal } from '@preact/signals';
import type { GameDisplay } from './game-display';
import { PegHud } from './hud/peg-hud';
import type { Appearance } from './looks/appearance';
import { PegStage } from './stage/peg-stage';
import './styles/pegs.css';

export async function createPegDisplay(appearance: ReadonlySignal<Appearance>): Promise<GameDisplay> {
  const stage = await PegStage.create(appearance);
  return {
    stage,
    Hud: (props) => <PegHud {...props} stage={stage} />,
  };
}
