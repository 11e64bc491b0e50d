import { afterEach, expect, test, vi } from 'vitest';
import { createGame } from '../../src/runtime/blocks/create-game';
import { listGames } from '../../src/storage/game-list';
import { idOf } from '../../src/storage/game-store';
import { dropOldTickets, keepTicket, listTickets, ticketOf } from '../../src/storage/ticket-store';
import { board, fillStorage, openTab, useEmptyStorage } from '../support/storage';

useEmptyStorage();
afterEach(() => {
  for (const ticket of listTickets()) keepTicket({ ...ticket, dealtAt: 0, waiting: undefined });
  dropOldTickets();
});

/** A game of Classic, as it stands with a score at a time. */
function gameOf(saveId: string, score: number, timeMs = 5000) {
  const played = createGame({ seed: score });
  played.advance(10);
  const replay = played.replay();
  const figures = { id: idOf(replay), score, lines: 1, timeMs };
  const game = {
    ...figures,
    saveId,
    mode: 'classic',
    board,
    kind: 'played',
    status: 'lost',
    pieces: null,
    faults: null,
    playedAt: Date.now(),
    isPinned: false,
  };
  const result = { ...figures, name: '', isNameOwed: true, level: 1, pace: [] };
  return {
    save: { id: saveId, style: { mode: 'classic', options: {} }, board, isPractice: false, replay },
    ending: { game, result },
    replay,
  };
}

const owed = async ({ endings }) => (await endings.owedNames()).map(({ entry, place }) => [entry.score, place]).sort();
const dealt = ({ mode, seed }) => keepTicket({ ticket: `t${seed}`, mode, seed, board: mode, dealtAt: Date.now() });

test('a game goes through every stage, and a new page finds it at each', async () => {
  const { endings } = openTab();
  const { save, ending, replay } = gameOf('a', 100);
  dealt(replay);
  const stages = [];
  const look = async () => stages.push(await openTab().endings.stageOf('a'));
  await look();
  await endings.save(save).then(look);
  await endings.setAside(save, ending).then(look);
  await endings.save(save).then(look);
  const { entry } = await endings.end(ending, replay);
  await look();
  await endings.name(entry, 'Ada').then(look);
  const post = endings.post(ticketOf(entry.id, replay), 'Ada', replay);
  await look();
  endings.takeBack(post);
  await look();
  expect(stages).toEqual([null, 'playing', 'set aside', 'playing', 'ended', 'named', 'posted', 'named']);
});

test('a restarted game is the one to beat, ends with the next, and is owed its name', async () => {
  const [first, restarted, last] = [gameOf('a', 1400), gameOf('b', 1800), gameOf('c', 1700)];
  const { endings } = openTab();
  await endings.name((await endings.end(first.ending, first.replay)).entry, 'Ada');
  expect((await endings.bestFor(undefined, board, restarted.ending)).score).toBe(1800);
  await endings.setAside(restarted.save, restarted.ending);

  const reloaded = openTab();
  expect((await reloaded.endings.bestFor(undefined, board)).score).toBe(1800);
  expect((await reloaded.endings.bestFor('b', board)).score).toBe(1400);
  await reloaded.endings.end(last.ending, last.replay);
  expect([await reloaded.listed(), await reloaded.endings.unfinished()]).toEqual([['1800', '1700', 'Ada1400'], []]);
  expect(await owed(reloaded)).toEqual([
    [1700, 2],
    [1800, 1],
  ]);
});

test('a long game stays set aside, and a run of short ones leaves only the last', async () => {
  const { endings, database } = openTab();
  for (const { save, ending } of [gameOf('long', 900, 120_000), gameOf('a', 1), gameOf('b', 2), gameOf('c', 3)])
    await endings.setAside(save, ending);
  expect((await endings.unfinished()).map(({ id }) => id).sort()).toEqual(['c', 'long']);
  expect((await listGames(database)).map(({ score }) => score).sort()).toEqual([1, 2]);
  expect((await endings.bestFor(undefined, board)).score).toBe(3);
});

test('a name is owed until it is answered, even with none, or its entry has left the top five', async () => {
  const tab = openTab();
  const entries = [];
  for (const { ending, replay } of [1, 2, 3, 4, 5, 6].map((score) => gameOf(`g${score}`, score)))
    entries.push((await tab.endings.end(ending, replay)).entry);
  await tab.endings.name(entries[5], '');
  await tab.endings.name(entries[4], 'Bo');
  expect(await owed(openTab())).toEqual([
    [2, 5],
    [3, 4],
    [4, 3],
  ]);
});

test('a name is owed for a score that storage has no room for', async () => {
  const tab = openTab();
  const { ending, replay } = gameOf('a', 7);
  fillStorage();
  await tab.endings.end(ending, replay);
  expect(await owed(tab)).toEqual([[7, 1]]);
});

test('a tab with an older copy can not save over a game, restart it, discard it or end its save', async () => {
  const [stale, fresh] = [openTab().endings, openTab().endings];
  const [early, late] = [gameOf('a', 1), gameOf('a', 2)];
  await stale.save(early.save);
  fresh.take((await fresh.unfinished())[0]);
  expect([await fresh.save(late.save), await stale.save(early.save)]).toEqual([true, false]);
  await stale.setAside(early.save, early.ending);
  await stale.discard('a');
  await stale.end(early.ending, early.replay);
  expect([await fresh.stageOf('a'), (await fresh.unfinished())[0].replay.seed]).toEqual(['playing', 2]);

  await fresh.end(late.ending, late.replay);
  expect([await stale.save(early.save), await fresh.unfinished()]).toEqual([false, []]);
});

test('a game keeps its ticket and its replay for as long as the ticket lives', async () => {
  const { endings, database } = openTab();
  const games = Array.from({ length: 60 }, (_, index) => gameOf(`g${index}`, 100 - index));
  const { ending, replay } = games[7];
  dealt(replay);
  for (const each of games) await endings.end(each.ending, each.replay);
  const kept = (await listGames(database)).filter(({ hasReplay }) => hasReplay).map(({ score }) => score);
  expect([kept.includes(93), kept.includes(94)]).toEqual([true, false]);
  expect([ticketOf(ending.game.id, replay)?.ticket, ticketOf('another game', replay)]).toEqual(['t93', undefined]);
  vi.setSystemTime(Date.now() + 7 * 86_400_000);
  expect(ticketOf(ending.game.id, replay)).toBeUndefined();
});

test('to skip a name leaves the one that another tab has given', async () => {
  const [{ ending, replay }, tab] = [gameOf('a', 100), openTab()];
  const { entry } = await tab.endings.end(ending, replay);
  await openTab().endings.name(entry, 'Ada');
  await tab.endings.name(entry);
  expect(await tab.listed()).toEqual(['Ada100']);
});

test('a game that there is no room to set aside is not said to be, and ends', async () => {
  const [{ save, ending }, tab] = [gameOf('a', 100), openTab()];
  fillStorage('unfinished');
  expect([await tab.endings.setAside(save, ending), await tab.listed()]).toEqual([false, ['100']]);
});
