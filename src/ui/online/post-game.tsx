import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { AnyReplay, Replay } from '../../formats/replay/replay';
import { MAX_NAME_CHARACTERS } from '../../formats/saves/player-name';
import { DAILY } from '../../geometry/tables/online-limits';
import { onlineTexts, refusalText } from '../../locales/en/online';
import { departureFromMode } from '../../runtime/replay/departure';
import { idOf } from '../../storage/game-store';
import { ticketOf, type KeptTicket } from '../../storage/ticket-store';
import { showSharedBoard } from '../route/route';
import { showDialog } from '../stores/overlays';
import { changeSettings, settings } from '../stores/saves';
import { Button } from '../widgets/button';
import { TextDialog } from '../widgets/text-dialog';
import { postGame, postsEdition } from './posts';
import './post-game.css';

function describePost({ board, waiting, ranks }: KeptTicket): string {
  const words = onlineTexts.post;
  if (!ranks) return waiting ? words.waiting : words.posted;
  const places = board === DAILY ? words.today(ranks.rank) : words.places(ranks.rank, ranks.weekRank ?? ranks.rank);
  return `${ranks.isBest ? words.posted : words.earlierStays} ${places}`;
}

/** Nothing for a game that the server did not deal, or whose ticket has run out. */
function useTicket(replay: AnyReplay | null | undefined): KeptTicket | undefined {
  return useMemo(
    () => (!replay || 'level' in replay || departureFromMode(replay) ? undefined : ticketOf(idOf(replay), replay)),
    [replay, postsEdition.value],
  );
}

function askToPost(ticket: KeptTicket, replay: Replay): void {
  const words = onlineTexts.post;
  const post = async (name: string): Promise<unknown> => {
    if (!name) return onlineTexts.needsName;
    changeSettings({ lastName: name });
    return postGame(ticket, name, replay).catch(refusalText);
  };
  showDialog((close) => (
    <TextDialog
      title={words.title}
      help={words.help}
      label={onlineTexts.name}
      first={settings.peek().lastName}
      most={MAX_NAME_CHARACTERS}
      yes={words.send}
      onAnswer={post}
      onClose={close}
    />
  ));
}

/** Offers to post a ranked game, and says how the post fares. */
export function PostGame({ replay }: { replay: AnyReplay | null | undefined }): JSX.Element | null {
  const ticket = useTicket(replay);
  if (!ticket) return null;
  const words = onlineTexts.post;
  return (
    <div class="post-game" data-row>
      <p class="note" role="status">
        {ticket.gameId ? describePost(ticket) : ticket.board === DAILY ? words.dailyOffer : words.offer}
      </p>
      {ticket.gameId ? (
        <Button label={words.seeBoard} onPress={() => showSharedBoard(ticket.board)} />
      ) : (
        <Button label={words.begin} onPress={() => askToPost(ticket, replay as Replay)} />
      )}
    </div>
  );
}
