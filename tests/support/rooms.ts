import { join, tap, until } from './members';

/** Two who are in a round. `onFinished` is the test's own, and makes them leave. */
export async function pairInPlay([hostSite, guestSite]: string[], onFinished, rules = {}) {
  const ada = await join(hostSite, 'new', 'Ada');
  const bea = await join(guestSite, ada.lobby.code, 'Bea');
  onFinished(() => (ada.leave(), bea.leave()));
  ada.send({ type: 'rules', mode: 'versus', attackTable: 'classic', wins: 3, ...rules });
  await until(() => bea.lobby.rules.wins === 3);
  for (const member of [ada, bea]) member.ready();
  await until(() => ada.roundMs() > 0 && bea.roundMs() > 0);
  return [ada, bea];
}

export const topOut = (member) =>
  until(() => (tap(member.match.round.own, 'hard-drop'), member.match.round.own.game.isOver()));
