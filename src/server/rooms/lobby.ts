import { randomUUID } from 'node:crypto';
import { Handling } from '../../components/handling';
import type { MatchTerms } from '../../formats/online/match-log';
import { refuse } from '../../formats/online/refusals';
import { idOfToken, type JoinRequest, type LobbyView, type Member } from '../../formats/online/room-messages';
import { seatedInTurn, seatingOf, sidesOf, type Seating } from '../../formats/replay/seating';
import { LEVEL_PARAM, MAX_PLAYERS } from '../../geometry/tables/match-limits';
import { MAX_MEMBERS, QUICK_RULES } from '../../geometry/tables/online-limits';
import { BOT_HANDLING, checkSeats } from '../../runtime/match/match';
import type { Rated } from '../boards/ratings';
import { rulesOf, type RoomRules } from './room-rules';

type Seated = { -readonly [Key in Exclude<keyof Member, keyof Seating | 'rating'>]-?: Member[Key] } & {
  seating: Seating;
  handling: Handling;
  /** They were left alone, and then dropped. The room waits long for them, and a match does not. */
  keepsRoom: boolean;
  rated?: Rated;
};

/** Who is in a room, and what they will play. */
export class Lobby {
  /** In the order that they came. The first is the host. */
  readonly members = new Map<number, Seated>();
  rules = rulesOf(QUICK_RULES);
  private readonly bots = new Map<number, Seating>();
  /** No member's id is below 0, and a page takes −1 for none. */
  private lastBotId = -1;

  get players(): Seated[] {
    return [...this.members.values()].filter(({ plays }) => plays);
  }

  get readyPlayers(): Seated[] {
    return this.players.filter(({ isReady, isHere }) => isReady && isHere);
  }

  /** Whether those who are ready, and the bots, make two sides or more. */
  get canStart(): boolean {
    const { readyPlayers } = this;
    return (
      readyPlayers.length > 0 &&
      sidesOf([...readyPlayers.map(({ seating }) => seating), ...this.bots.values()]).length > 1
    );
  }

  get isAllReady(): boolean {
    return this.canStart && this.readyPlayers.length === this.players.filter(({ keepsRoom }) => !keepsRoom).length;
  }

  private get isFull(): boolean {
    return this.players.length + this.bots.size >= MAX_PLAYERS;
  }

  isHost(id: number): boolean {
    return this.members.keys().next().value === id;
  }

  /** The member that a page is: itself, or a tab of its browser that has been closed. */
  memberFor({ token, earlierTokens = [] }: JoinRequest): number {
    const own = idOfToken(token);
    const left = earlierTokens.map(idOfToken).find((id) => this.members.get(id)?.isHere === false);
    return this.members.has(own) ? own : (left ?? own);
  }

  /** One who was here before has their place back. */
  admit(id: number, name: string, rated?: Rated): void {
    if (!this.members.has(id) && this.members.size >= MAX_MEMBERS) throw refuse('roomFull');
    const newcomer = { id, rated, plays: !this.isFull, isReady: false, seating: {}, handling: Handling.create() };
    const { name: own = this.unusedName(name) } = this.members.get(id) ?? {};
    this.members.set(id, { ...newcomer, ...this.members.get(id), name: own, isHere: true, keepsRoom: false });
  }

  change(id: number, changes: Partial<Pick<Seated, 'plays' | 'isReady' | 'isHere' | 'handling' | 'keepsRoom'>>): void {
    const member = this.members.get(id);
    if (!member) return;
    if (changes.plays && !member.plays && this.isFull) throw refuse('seatsTaken');
    Object.assign(member, changes);
    member.isReady &&= member.plays;
  }

  /** Changes the seat of a member or a bot, adds a bot, or with null takes one away. Nobody has agreed to that yet. */
  seat(id: number | undefined, given: Seating | null): void {
    const member = this.members.get(id ?? -1);
    if (id === undefined && this.isFull) throw refuse('seatsTaken');
    if (member) member.seating = seatingOf({ ...given, bot: undefined });
    else if (!given) this.bots.delete(id ?? -1);
    else if (id === undefined || this.bots.has(id))
      this.bots.set(id ?? --this.lastBotId, seatingOf({ bot: LEVEL_PARAM.default, ...given }));
    this.unready();
  }

  /** Nobody has agreed to the new rules yet. */
  chooseRules(rules: RoomRules): void {
    this.rules = rules;
    this.unready();
  }

  unready(): void {
    for (const member of this.members.values()) member.isReady = false;
  }

  /** For a match of those who are ready. */
  terms(): MatchTerms {
    const { terms, handling: fixed } = this.rules;
    const players = [
      ...this.readyPlayers.map(({ id, name, seating, handling }) => ({
        id,
        name,
        ...seating,
        handling: { ...handling, ...fixed },
      })),
      ...[...this.bots].map(([id, seating]) => ({ id, ...seating, handling: BOT_HANDLING })),
    ];
    try {
      checkSeats(players);
    } catch (error) {
      throw refuse('badRules', (error as Error).message);
    }
    return { ...terms, id: randomUUID(), players: seatedInTurn(players) };
  }

  view(): Pick<LobbyView, 'members' | 'rules'> {
    const members = [...this.members.values()].map(({ id, name, plays, isReady, isHere, seating, rated }) => ({
      id,
      name,
      plays,
      isReady,
      isHere,
      ...(rated && { rating: rated.rating }),
      ...seating,
    }));
    const bots = [...this.bots].map(([id, seating]) => ({ id, plays: true, isReady: true, isHere: true, ...seating }));
    return { members: [...members, ...bots], rules: this.rules.view };
  }

  private unusedName(name: string): string {
    const taken = [...this.members.values()].map((member) => member.name);
    let unused = name;
    for (let number = 2; taken.includes(unused); number++) unused = `${name} ${number}`;
    return unused;
  }
}
