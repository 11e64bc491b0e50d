import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { dayOf, endOf, mondayOf } from '../../formats/online/periods';
import { refuse } from '../../formats/online/refusals';
import type { AnyReplay } from '../../formats/replay/replay';
import { DAILY, DAILY_GRACE_MS } from '../../geometry/tables/online-limits';
import { onlineTexts, refusalText } from '../../locales/en/online';
import { formatDay } from '../../locales/format';
import { departureFromMode } from '../../runtime/replay/departure';
import { idOf } from '../../storage/game-store';
import { ticketOf, type KeptTicket } from '../../storage/ticket-store';
import { showSharedBoard } from '../route/route';
import { Button } from '../widgets/button';
import { askUnderName } from './ask-under-name';
import { ownSecrets, postGame, postsEdition } from './posts';
import './post-game.css';

const dayOfTicket = ({ day, dealtAt }: KeptTicket): string => day ?? dayOf(dealtAt);

/** By the server's clock, as far as the ticket tells it. */
const serverNowMs = ({ day, dayLeftMs = 0, dealtAt }: KeptTicket): number =>
  Date.now() + (day ? endOf(day) - dayLeftMs - dealtAt : 0);

function describePost(ticket: KeptTicket): string {
  const [words, { board, waiting, ranks }] = [onlineTexts.post, ticket];
  if (!ranks) return waiting ? words.waiting : words.posted;
  const [day, today] = [dayOfTicket(ticket), dayOf(serverNowMs(ticket))];
  const pastWeek = mondayOf(day) === mondayOf(today) ? null : formatDay(mondayOf(day));
  const places =
    board === DAILY
      ? words.onDay(ranks.rank, day === today ? null : formatDay(day))
      : words.places(ranks.rank, ranks.weekRank ?? ranks.rank, pastWeek);
  return `${ranks.isBest ? words.posted : words.earlierStays} ${places}`;
}

/** Nothing for a game that the server did not deal, or whose ticket has run out. */
function useTicket(replay: AnyReplay | null | undefined): KeptTicket | undefined {
  return useMemo(() => {
    const ticket = replay ? ticketOf(idOf(replay), replay) : undefined;
    return replay && ticket && (ticket.key ?? (!('level' in replay) && !departureFromMode(replay)))
      ? ticket
      : undefined;
  }, [replay, postsEdition.value]);
}

async function askToPost(ticket: KeptTicket, replay: AnyReplay): Promise<void> {
  const { title, help, becomesYours, staysFree, send } = onlineTexts.post;
  const promise = (await ownSecrets()).length > 0 ? becomesYours : staysFree;
  askUnderName({ title, help: `${help} ${promise}`, yes: send }, (name) => postGame(ticket, name, replay));
}

interface PostGameProps {
  readonly replay: AnyReplay | null | undefined;
  /** Whether the game is of a shared board, so that the lack of an offer wants a reason. */
  readonly isShared?: boolean;
}

/** Offers to post a ranked game, and says how the post fares. */
export function PostGame({ replay, isShared }: PostGameProps): JSX.Element | null {
  const [ticket, words] = [useTicket(replay), onlineTexts.post];
  if (!ticket || !replay) return isShared ? <p class="note post-game">{words.notDealt}</p> : null;
  const day = dayOfTicket(ticket);
  if (ticket.board === DAILY && !ticket.gameId && serverNowMs(ticket) > endOf(day) + DAILY_GRACE_MS)
    return <p class="note post-game">{refusalText(refuse('dayOver'))}</p>;
  return (
    <div class="post-game" data-row>
      <p class="note" role="status">
        {ticket.gameId ? describePost(ticket) : ticket.board === DAILY ? words.dailyOffer : words.offer}
      </p>
      {ticket.gameId ? (
        <Button label={words.seeBoard} onPress={() => showSharedBoard(ticket.board, day)} />
      ) : (
        <Button label={words.begin} onPress={() => void askToPost(ticket, replay)} />
      )}
    </div>
  );
}
