import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cleanName, MAX_NAME_CHARACTERS } from '../../../formats/player-name';
import type { AnyReplay, Replay } from '../../../formats/replay';
import { departureFromMode } from '../../../game/replay/own-rules';
import { DAILY } from '../../../rules/online-limits';
import type { KeptTicket } from '../../../storage/ticket-store';
import { onlineTexts, refusalText } from '../../i18n/online-texts';
import { texts } from '../../i18n/texts';
import { dialog } from '../../stores/overlays';
import { changeSettings, settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { Dialog } from '../../widgets/dialog';
import { TextField } from '../../widgets/text-field';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { showSharedBoard } from '../route';
import { postGame, postsEdition, ticketOf } from './posts';
import './post-game.css';

function describePost({ board, waiting, ranks }: KeptTicket): string {
  const words = onlineTexts.post;
  if (!ranks) return waiting ? words.waiting : words.posted;
  const places = board === DAILY ? words.today(ranks.rank) : words.places(ranks.rank, ranks.weekRank ?? ranks.rank);
  return `${ranks.isBest ? words.posted : words.earlierStays} ${places}`;
}

/** Offers to post a game that the server dealt, and says how the post fares. For any other game it is empty. */
export function PostGame({ replay }: { replay: AnyReplay }): JSX.Element | null {
  const ticket = useMemo(() => ('level' in replay ? undefined : ticketOf(replay)), [replay, postsEdition.value]);
  if (!ticket || 'level' in replay || departureFromMode(replay)) return null;
  const words = onlineTexts.post;
  const askForName = (): void => void (dialog.value = <PostDialog {...{ ticket, replay }} />);
  return (
    <div class="post-game" data-row>
      <p class="note" role="status">
        {ticket.gameId ? describePost(ticket) : ticket.board === DAILY ? words.dailyOffer : words.offer}
      </p>
      {ticket.gameId ? (
        <Button label={words.seeBoard} onPress={() => showSharedBoard(ticket.board)} />
      ) : (
        <Button label={words.begin} onPress={askForName} />
      )}
    </div>
  );
}

function PostDialog({ ticket, replay }: { ticket: KeptTicket; replay: Replay }): JSX.Element {
  const [typed, setTyped] = useState(settings.peek().lastName);
  const [state, setState] = useState<{ isSending?: boolean; problem?: string }>({});
  const [shown] = useState(dialog.peek());
  const close = (): void => {
    if (dialog.peek() === shown) dialog.value = null;
  };
  const post = (): void => {
    const name = cleanName(typed);
    if (state.isSending) return;
    setState(name ? { isSending: true } : { problem: onlineTexts.needsName });
    if (!name) return;
    changeSettings({ lastName: name });
    postGame(ticket, name, replay).then(close, (error: unknown) => setState({ problem: refusalText(error) }));
  };
  useScreenKeys({ Enter: post, Escape: close });
  return (
    <Dialog title={onlineTexts.post.title}>
      <p class="note">{onlineTexts.post.help}</p>
      <TextField label={onlineTexts.name} value={typed} most={MAX_NAME_CHARACTERS} onChange={setTyped} takesFocus />
      {state.problem && (
        <p class="warning" role="alert">
          {state.problem}
        </p>
      )}
      <Button
        label={onlineTexts.post[state.isSending ? 'sending' : 'send']}
        shortcut="Enter"
        onPress={post}
        isPrimary
      />
      <Button label={texts.cancel} shortcut="Escape" onPress={close} />
    </Dialog>
  );
}
