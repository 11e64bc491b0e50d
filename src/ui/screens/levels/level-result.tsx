import type { JSX } from 'preact';
import { Progress } from '../../../components/progress';
import { lossOf } from '../../../game/loss';
import { useScreenKeys } from '../../devices/use-screen-keys';
import { Button } from '../../parts/button';
import { Confetti } from '../../parts/confetti';
import { Stats } from '../../parts/stats';
import { wordsFor } from '../../parts/style-choices';
import { useAnnouncement } from '../../state/notices';
import { leaveLevel, type LevelOutcome } from '../../state/route';
import { settings } from '../../state/saves';
import { shatterOf } from '../../state/shatter';
import { formatNumber, formatTime } from '../../texts/format';
import { levelTexts } from '../../texts/level-texts';
import { texts } from '../../texts/texts';
import { showReplay } from '../open-content';
import type { LevelKind } from './level-kind';
import { playEntry, type ShelfEntry } from './shelf';

export function LevelResult({
  kind,
  outcome,
  shelf,
}: {
  kind: LevelKind;
  outcome: LevelOutcome;
  shelf: readonly ShelfEntry[];
}): JSX.Element {
  const { round, tag, replay, top, entry } = outcome;
  const { world, systems } = round.session.game;
  const words = levelTexts.result;
  const isWon = world.clock.status === 'won';
  const place = shelf.findIndex(({ id }) => id === tag.id);
  const next =
    tag.isTest || place < 0
      ? undefined
      : shelf.slice(place + 1).find(({ level }) => kind.obstaclesOf(level).length === 0);
  const isRecord = top.length > 1 && entry === top[0];
  const title = isWon ? words.won : words.lost;
  const remark = isWon ? (isRecord ? texts.nameEntry.record : '') : words.losses[tag.game][lossOf(world, systems)];

  const leave = {
    label: tag.isTest ? texts.toEditor : texts.toLevels,
    shortcut: 'Escape',
    onPress: () => leaveLevel(tag),
  };
  const retry = { label: words.retry, shortcut: settings.value.keys.restart.at(0), onPress: round.again };
  const onward = next && { label: words.next, shortcut: 'KeyN', onPress: () => playEntry(kind, next) };
  const watch = replay && { label: texts.watch, shortcut: 'KeyW', onPress: () => showReplay(replay) };
  const breakUp = tag.isTest ? undefined : shatterOf(round);
  const shatter = breakUp && { label: texts.shatter, shortcut: 'KeyS', onPress: breakUp };
  const main = isWon ? (onward ?? leave) : retry;
  const others = [retry, onward, watch, shatter, leave].flatMap((action) => (action && action !== main ? action : []));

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
          <bdi>{wordsFor(round.challenge.mode).name}</bdi>
        </p>
        <h1 class="headline">{title}</h1>
        {remark && <p>{remark}</p>}
        <Stats
          class="rates"
          figures={[
            { label: texts.stats.time, value: formatTime(world.clock.timeMs) },
            { label: texts.stats.score, value: formatNumber(world.get(Progress).score) },
            { label: texts.stats.best, value: top.length > 0 ? formatTime(top[0].timeMs) : '–' },
          ]}
        />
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
