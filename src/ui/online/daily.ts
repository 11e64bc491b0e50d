import { DAILY } from '../../geometry/tables/online-limits';
import { texts } from '../../locales/en/core';
import { refusalText } from '../../locales/en/online';
import { setupOf } from '../play/game-setup';
import { startSetup } from '../play/start-game';
import { isStarting, route } from '../route/route';
import { tell } from '../stores/notices';
import { askForTicket } from './tickets';

/** Each try has a ticket of its own, and all have the day's seed. */
export async function startDaily(): Promise<void> {
  if (isStarting.value) return;
  const from = route.value;
  isStarting.value = true;
  const ticket = await askForTicket(DAILY).catch((error: unknown) => tell(texts.cannotStart(refusalText(error))));
  isStarting.value = false;
  if (!ticket || route.value !== from) return;
  await startSetup(setupOf(ticket.mode, {}), false, { seed: ticket.seed, again: () => void startDaily() });
}
