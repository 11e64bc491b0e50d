import type { JSX } from 'preact';
import { matchTexts } from '../../../locales/en/matches';
import { formatDecimal, formatNumber } from '../../../locales/format';
import { TeamBadge } from '../../../player/match/standing';
import { namesOf, ownSideFirst } from '../../match/match-words';
import { optionsOf } from '../../widgets/choice';
import type { RecordedBoard, RecordedMatch } from './recorded-match';

type Totals = RecordedBoard['totals'];

const FIGURES: Record<keyof typeof matchTexts.figures, (totals: Totals) => string> = {
  perMinute: ({ made, timeMs }) => formatDecimal((made * 60_000) / (timeMs || Infinity), 1),
  pieceRate: ({ pieces, timeMs }) => formatDecimal((pieces * 1000) / (timeMs || Infinity), 2),
  perPiece: ({ made, pieces }) => formatDecimal(made / (pieces || Infinity), 2),
  sent: ({ sent }) => formatNumber(sent),
};

function totalsOf({ rounds }: RecordedMatch, player: number): Totals {
  const sum = (name: keyof Totals): number =>
    rounds.reduce((total, { boards }) => total + boards[player].totals[name], 0);
  return { timeMs: sum('timeMs'), pieces: sum('pieces'), made: sum('made'), sent: sum('sent') };
}

/** The rounds won and the figures of each player: side by side for two, and a row each for more. */
export function MatchFigures({ recorded }: { recorded: RecordedMatch }): JSX.Element {
  const [names, { score }] = [namesOf(recorded.replay.players), recorded];
  if (names.length > 2) return <FiguresOfMany {...{ recorded, names }} />;
  const seats = ownSideFirst(recorded.replay.players).flat();
  return (
    <table>
      <thead>
        <tr>
          <td />
          {seats.map((player) => (
            <th scope="col" data-player={player}>
              {' '}
              <bdi>{names[player]}</bdi>
              <strong>{score.wins[player]}</strong>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {optionsOf(matchTexts.figures).map(([figure, label]) => (
          <tr>
            <th scope="row">{label}</th>
            {seats.map((player) => (
              <td>{FIGURES[figure](totalsOf(recorded, player))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function FiguresOfMany({ recorded, names }: { recorded: RecordedMatch; names: readonly string[] }): JSX.Element {
  const [{ wins }, { players }] = [recorded.score, recorded.replay];
  const shown = ['perMinute', 'pieceRate'] as const;
  return (
    <table class="of-many">
      <thead>
        <tr>
          <td />
          {[matchTexts.rounds, ...shown.map((figure) => matchTexts.figures[figure].replace('/', ' /'))].map((label) => (
            <th scope="col">{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ownSideFirst(players)
          .flat()
          .sort((a, b) => wins[b] - wins[a])
          .map((player) => (
            <tr>
              <th scope="row" data-player={player}>
                <TeamBadge team={players[player].team} /> <bdi>{names[player]}</bdi>
              </th>
              <td>{wins[player]}</td>
              {shown.map((figure) => (
                <td>{FIGURES[figure](totalsOf(recorded, player))}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}
