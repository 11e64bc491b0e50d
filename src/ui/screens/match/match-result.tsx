import type { JSX } from 'preact';
import type { PacePoint } from '../../../components/records';
import { sidesOf } from '../../../formats/replay/seating';
import { LEVEL_PARAM } from '../../../geometry/tables/match-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { formatNumber } from '../../../locales/format';
import { Stats } from '../../../player/hud/stats';
import { describeTerms } from '../../../player/match/match-words';
import { listMatches } from '../../../storage/match-store';
import { download } from '../../files/download';
import { namesOf, ownSeatOf, readyInRoom, reviewBoard, verdictOf } from '../../match/match-words';
import { continueMatch, isOwnMatch, startRematch } from '../../match/play-match';
import { modeTitle } from '../../play/mode-words';
import { goUp, roomAbove, showMatch } from '../../route/route';
import { reportLoadFailure } from '../../stores/notices';
import { changeSettings, database, settings } from '../../stores/saves';
import { useLoaded } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { TimePlot } from '../../widgets/time-plot';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { MatchFigures } from './match-figures';
import { RatingChanges } from './rating-changes';
import type { RecordedMatch } from './recorded-match';
import { RoundChoice } from './round-choice';
import { ScriptNote } from '../../files/script-note';

interface RoundPlotProps {
  readonly caption: string;
  /** One for each player. */
  readonly curves: readonly (readonly PacePoint[])[];
  /** For a legend. */
  readonly names?: readonly string[];
}

function RoundPlot({ caption, curves, names = [] }: RoundPlotProps): JSX.Element {
  const [endMs, top] = [0, 1].map((axis) => curves.flat().reduce((most, point) => Math.max(most, point[axis]), 1));
  const legend = names.map((name, player) => (
    <span data-player={player}>
      <bdi>{name}</bdi>
    </span>
  ));
  return (
    <TimePlot {...{ caption, legend, top, endMs }}>
      {curves.map((curve, player) => (
        <polyline
          data-player={player}
          points={curve.map(([ms, value]) => `${(ms / endMs) * 100},${100 - (value / top) * 100}`).join(' ')}
        />
      ))}
    </TimePlot>
  );
}

const rematchOnline = (): void =>
  void import('../../online/room-session').then(({ rematch }) => rematch(), reportLoadFailure);

export function MatchResult({ recorded }: { recorded: RecordedMatch }): JSX.Element {
  const { id, replay, score, rounds, shownRound } = recorded;
  const { players, wins } = replay;
  const [names, { mode }] = [namesOf(players), replay.rounds[0][0]];
  const { boards, view } = rounds[shownRound.value];
  const handicaps = players.flatMap(({ handicap }, seat) =>
    handicap ? `${names[seat]}: ${texts.match.handicap(handicap).toLowerCase()}` : [],
  );
  const gone = names.filter((_, player) => players[player].forfeited);
  const own = ownSeatOf(players);
  const level = (players.length === 2 && players[1].bot) || 0;
  const isOwn = isOwnMatch(replay);
  const isStored = useLoaded(id, async () => (await listMatches(database)).some((match) => match.id === id));
  const resume = isOwn && isStored && !recorded.isOver ? (): void => void continueMatch(id) : undefined;
  const play = (opponent: number): void => {
    changeSettings({ match: { ...settings.value.match, opponent } });
    void startRematch(replay, players.with(1, { ...players[1], bot: opponent }));
  };
  const waiting = roomAbove() ? readyInRoom.value : [];
  const again = roomAbove() ? rematchOnline : isOwn ? (): void => void startRematch(replay) : undefined;
  const harder =
    isOwn && score.winner === 0 && level > 0 && level < LEVEL_PARAM.max ? (): void => play(level + 1) : undefined;
  const watch = (): void => showMatch('match-replay', id, replay);
  const review = (): void => reviewBoard(id, replay, shownRound.value, own);
  // Two people have most of the letters between them, and may still be pressing those.
  const hasLetters = !isOwn || players.filter(({ bot }) => !bot).length === 1;
  useScreenKeys({
    ...(hasLetters && { KeyN: harder, KeyW: watch, KeyV: review }),
    Enter: again ?? watch,
    Escape: goUp,
  });

  return (
    <main class="page match-result">
      <section class="card">
        <div class="heading">
          <h1
            data-won={sidesOf(players).some(
              (side) => side.includes(score.winner ?? -1) && side.some((seat) => !players[seat].bot),
            )}
          >
            {verdictOf(players, score.winner)}
          </h1>
          <p class="note">
            <bdi>{modeTitle(mode)}</bdi>
          </p>
        </div>
        <p class="note">{describeTerms(texts, boards[0].timeline.game, wins)}</p>
        <MatchFigures recorded={recorded} />
        <RatingChanges id={id} />
        {waiting.length > 0 && (
          <p class="wanted" role="status">
            {matchTexts.wantsRematch(waiting.join(', '))}
          </p>
        )}
        {handicaps.length > 0 && <p class="note">{handicaps.join(' · ')}</p>}
        <ScriptNote
          scripts={[
            ...new Map(
              [...(boards[0].replay.scripts ?? []), ...(replay.scripts ?? [])].map((script) => [script.source, script]),
            ).values(),
          ]}
        />
        {gone.length > 0 && <p class="note">{matchTexts.forfeited(gone.join(', '))}</p>}
        <div class="actions" data-row>
          {resume && <Button label={texts.menu.continue} onPress={resume} />}
          {again && <Button label={matchTexts.again} shortcut="Enter" onPress={again} isPrimary />}
          {harder && <Button label={matchTexts.nextLevel(level + 1)} shortcut="KeyN" onPress={harder} />}
        </div>
        <div class="tools minor" data-row>
          <Button label={texts.watch} shortcut={hasLetters ? 'KeyW' : undefined} onPress={watch} />
          <Button
            label={texts.sharing.download}
            onPress={() => download(`match-${id.slice(0, 8)}`, JSON.stringify(replay))}
          />
          <Button label={texts.back} shortcut="Escape" onPress={goUp} />
        </div>
      </section>
      <section class="card quiet">
        <div class="heading">
          <h2>{matchTexts.round(shownRound.value + 1)}</h2>
          <p class="note">
            {view.status === 'over' && view.winner === null ? texts.match.draw : verdictOf(players, view.winner)}
          </p>
        </div>
        <RoundChoice recorded={recorded} />
        {boards.some(({ replay: { result } }) => result.status === 'won') && (
          <Stats
            class="rates"
            stats={boards.map(({ replay: { result } }, player) => ({
              label: `${texts.stats.score}: ${names[player]}`,
              value: formatNumber(result.score),
            }))}
          />
        )}
        <RoundPlot caption={matchTexts.plot} names={names} curves={boards.map(({ attack }) => attack)} />
        <RoundPlot caption={matchTexts.heights} curves={boards.map(({ heights }) => heights)} />
        <div class="tools minor" data-row>
          {names.map((name, player) => (
            <Button
              label={`${texts.review}: ${name}`}
              shortcut={hasLetters && player === own ? 'KeyV' : undefined}
              onPress={() => reviewBoard(id, replay, shownRound.value, player)}
            />
          ))}
        </div>
      </section>
    </main>
  );
}
