import type { MatchTerms } from '../../formats/online/match-log';
import type { RatedMatch } from '../../formats/online/room-messages';
import { FIRST_RATING } from '../../geometry/tables/online-limits';
import type { Rated } from '../boards/ratings';
import type { SharedBoards } from '../boards/shared-boards';
import type { Lobby } from './lobby';
import { roomFor, type Seeker } from './pairing';

const seekerOf = (member: number, rated?: Rated): Seeker => ({
  member,
  rating: rated?.rating ?? FIRST_RATING,
  sinceMs: Date.now(),
});

/** What a quick match's room does beside any room's work: it seeks an opponent, and has its matches rated. */
export class QuickMatch {
  hasRival = false;
  rated?: RatedMatch;
  /** The one who waits in it. */
  seeker: Seeker;
  private readonly lobby: Lobby;
  private readonly rate: SharedBoards['rate'];
  /** Of the match in play, if it counts. They are noted as it begins, since one who leaves is no member by its end. */
  private players: Rated[] | null = null;

  constructor(lobby: Lobby, rate: SharedBoards['rate'], member: number, rated?: Rated) {
    [this.lobby, this.rate, this.seeker] = [lobby, rate, seekerOf(member, rated)];
  }

  /** Returns whether the one who waits is now another. */
  noteSeeker(): boolean {
    const first = this.lobby.players.at(0);
    if (!first || first.id === this.seeker.member) return false;
    this.seeker = seekerOf(first.id, first.rated);
    return true;
  }

  /** Returns whether there is news for the one who waits. */
  async lookForRival(ownRoom: string): Promise<boolean> {
    const [{ seeker }, had] = [this, this.hasRival];
    const room = await roomFor(seeker.member, seeker.rating);
    this.hasRival = room !== undefined && room !== ownRoom && this.lobby.members.size === 1;
    return this.hasRival || had;
  }

  /** It counts if each player has a name of their own. */
  begin({ players }: MatchTerms): void {
    const rated = players.flatMap(({ id }) => this.lobby.members.get(id)?.rated ?? []);
    this.players = new Set(rated.map(({ key }) => key)).size === players.length ? rated : null;
    this.hasRival = false;
  }

  /** One that was stopped has no winner. If the winner is cut off too, the fault may well be the server's. */
  async end({ id, players: seats }: MatchTerms, winner: number | null): Promise<void> {
    const { players } = this;
    this.players = null;
    if (!players || winner === null || !this.lobby.members.get(seats[winner].id)?.isHere) return;
    this.rated = await this.rate(id, players, winner);
    for (const [seat, { rating }] of this.rated.players.entries()) {
      const member = this.lobby.members.get(seats[seat].id);
      if (member) member.rated = { ...players[seat], rating };
    }
  }
}
