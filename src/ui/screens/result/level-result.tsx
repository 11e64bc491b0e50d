import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Progress } from '../../../components/progress';
import { isDrill } from '../../../formats/level/level-file';
import { texts } from '../../../locales/en/core';
import { levelTexts } from '../../../locales/en/levels';
import { formatNumber, formatTime } from '../../../locales/format';
import { Stats } from '../../../player/hud/stats';
import { lossOf } from '../../../runtime/blocks/loss';
import { noteWin } from '../../gallery/wins';
import type { GameLevels } from '../../levels/game-levels';
import { levelListOf, type ListedLevel } from '../../levels/level-list';
import { loadLevels, playLevel } from '../../levels/play-level';
import { PostGame } from '../../online/post-game';
import { sharedBoardOf } from '../../online/tickets';
import type { Outcome } from '../../play/active-game';
import type { LevelTag } from '../../play/filing';
import { modeTitle } from '../../play/mode-words';
import { galleryDepth, leaveLevel, showReplay } from '../../route/route';
import { useAnnouncement } from '../../stores/notices';
import { settings } from '../../stores/saves';
import { hasServer } from '../../stores/server';
import { Button } from '../../widgets/button';
import { Confetti } from '../../widgets/confetti';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { isHeadline, resultStatsOf, wordResult } from './summary';
import './level-result.css';

export async function levelResultOf(outcome: Outcome, tag: LevelTag): Promise<JSX.Element | null> {
  const levels = await loadLevels(tag.game);
  return levels && <LevelResult {...{ outcome, tag, levels }} levelList={await levelListOf(levels)} />;
}

interface LevelResultProps {
  readonly outcome: Outcome;
  readonly tag: LevelTag;
  readonly levels: GameLevels;
  readonly levelList: readonly ListedLevel[];
}

function LevelResult({ outcome, tag, levels, levelList }: LevelResultProps): JSX.Element {
  const { active, result, replay, top, entry } = outcome;
  const { world, systems } = active.loop.game;
  const words = levelTexts.result;
  // Speed and style are of no account in a level.
  const ownStats = useMemo(() => resultStatsOf(active).filter((stat) => isHeadline(stat) && stat.order <= 0), [active]);
  const isWon = world.clock.status === 'won';
  const place = levelList.findIndex(({ id }) => id === tag.id);
  const next =
    tag.isTest || place < 0 || galleryDepth() > 0
      ? undefined
      : levelList
          .slice(place + 1)
          .find(({ level, isEarlier }) => !isEarlier && !isDrill(level) && levels.obstaclesOf(level).length === 0);
  const isRecord = top.length > 1 && entry === top[0];
  const title = isWon ? words.won : words.lost;
  const remark = isWon ? (isRecord ? texts.newRecord : '') : words.losses[tag.game][lossOf(world, systems)];

  const leave = {
    label: tag.isTest ? texts.toEditor : galleryDepth() > 0 ? texts.back : texts.toLevels,
    shortcut: 'Escape',
    onPress: () => leaveLevel(tag),
  };
  const retry = { label: words.retry, shortcut: settings.value.keys.restart.at(0), onPress: active.again };
  const onward = next && { label: words.next, shortcut: 'KeyN', onPress: () => playLevel(levels, next) };
  const watch = replay && { label: texts.watch, shortcut: 'KeyW', onPress: () => showReplay(result.id, replay) };
  const breakUp = tag.isTest ? undefined : active.adapter.shatterOf?.(active.loop.game);
  const shatter = breakUp && { label: texts.shatter, shortcut: 'KeyS', onPress: breakUp };
  const main = isWon ? (onward ?? leave) : retry;
  const others = [retry, onward, watch, shatter, leave].flatMap((action) => (action && action !== main ? action : []));

  useLayoutEffect(() => noteWin(active), []);
  useAnnouncement(`${title} ${remark}`);
  useScreenKeys({
    ...Object.fromEntries([main, ...others].map(({ shortcut = '', onPress }) => [shortcut, onPress])),
    Enter: main.onPress,
  });

  return (
    <main class="page level-result" data-won={isWon}>
      {isWon && <Confetti />}
      <section class="card dialog">
        <p class="caption">
          <bdi>{modeTitle(active.style.mode)}</bdi>
        </p>
        <h1 class="headline">{title}</h1>
        {remark && <p>{remark}</p>}
        <Stats
          class="rates"
          stats={[
            { label: texts.stats.time, value: formatTime(world.clock.timeMs) },
            { label: texts.stats.score, value: formatNumber(world.get(Progress).score) },
            { label: texts.stats.best, value: top.length > 0 ? formatTime(top[0].timeMs) : '–' },
            ...ownStats.map(wordResult),
          ]}
        />
        {!outcome.unranked && (
          <PostGame replay={replay} isShared={hasServer.value && sharedBoardOf(active.leaderboard) !== undefined} />
        )}
        <Button {...main} shortcut="Enter" isPrimary />
        <div class="actions" data-row>
          {others.map((action) => (
            <Button {...action} />
          ))}
        </div>
      </section>
    </main>
  );
}
