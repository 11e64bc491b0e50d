import { randomUUID } from 'node:crypto';
import { Handling } from '../../components/handling';
import type { MatchTerms } from '../../formats/online/match-log';
import { refuse } from '../../formats/online/refusals';
import { idOfToken, type JoinRequest, type LobbyView, type Member } from '../../formats/online/room-messages';
import { MAX_PLAYERS } from '../../geometry/tables/match-limits';
import { MAX_MEMBERS } from '../../geometry/tables/online-limits';
import { rulesOf, type RoomRules } from './room-rules';

type Seated = { -readonly [Key in keyof Member]: Member[Key] } & {
  handling: Handling;
  /** They were left alone, and then dropped. The room waits long for them, and a match does not. */
  keepsRoom: boolean;
};

/** Who is in a room, and what they will play. */
export class Lobby {
  /** In the order that they came. The first is the host. */
  readonly members = new Map<number, Seated>();
  rules = rulesOf({ attackTable: 'charging', wins: 2 });

  get players(): Seated[] {
    return [...this.members.values()].filter(({ plays }) => plays);
  }

  get readyPlayers(): Seated[] {
    return this.players.filter(({ isReady, isHere }) => isReady && isHere);
  }

  get isAllReady(): boolean {
    const { length } = this.readyPlayers;
    return length >= 2 && length === this.players.filter(({ keepsRoom }) => !keepsRoom).length;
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
  admit(id: number, name: string): void {
    if (!this.members.has(id) && this.members.size >= MAX_MEMBERS) throw refuse('roomFull');
    const newcomer = { id, plays: this.players.length < MAX_PLAYERS, isReady: false, handling: Handling.create() };
    const { name: own = this.unusedName(name) } = this.members.get(id) ?? {};
    this.members.set(id, { ...newcomer, ...this.members.get(id), name: own, isHere: true, keepsRoom: false });
  }

  change(id: number, changes: Partial<Pick<Seated, 'plays' | 'isReady' | 'isHere' | 'handling' | 'keepsRoom'>>): void {
    const member = this.members.get(id);
    if (!member) return;
    if (changes.plays && !member.plays && this.players.length >= MAX_PLAYERS) throw refuse('seatsTaken');
    Object.assign(member, changes);
    member.isReady &&= member.plays;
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
    const players = this.readyPlayers.map(({ id, name, handling }) => ({
      id,
      name,
      handling: { ...handling, ...fixed },
    }));
    return { ...terms, id: randomUUID(), players };
  }

  view(): Pick<LobbyView, 'members' | 'rules'> {
    const members = [...this.members.values()].map(({ id, name, plays, isReady, isHere }) => ({
      id,
      name,
      plays,
      isReady,
      isHere,
    }));
    return { members, rules: this.rules.view };
  }

  private unusedName(name: string): string {
    const taken = [...this.members.values()].map((member) => member.name);
    let unused = name;
    for (let number = 2; taken.includes(unused); number++) unused = `${name} ${number}`;
    return unused;
  }
}
