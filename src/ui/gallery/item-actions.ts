// What a player can do with an item.
import { leaderboardKeyOf } from '../../formats/level/level';
import type { Level } from '../../formats/level/level-file';
import { NEW_ROOM } from '../../formats/online/room-messages';
import { isSame } from '../../formats/reading/is-same';
import { rulesetData, type Credit, type RulesetFile } from '../../formats/ruleset/ruleset-file';
import { GALLERY_PREFIX } from '../../geometry/tables/online-limits';
import { galleryTexts } from '../../locales/en/gallery';
import { onlineTexts, refusalText } from '../../locales/en/online';
import { scriptTexts } from '../../locales/en/scripts';
import { isLevel, scriptsIn } from '../../runtime/gallery/exhibit';
import { leaderboardOf } from '../../runtime/leaderboards/leaderboard-keys';
import { modeOf } from '../../runtime/lists/ruleset-mode';
import { freeNameFor } from '../../storage/backup-rulesets';
import { randomId } from '../../storage/database';
import { listLevels, putLevel } from '../../storage/level-store';
import { addGuest } from '../levels/level-list';
import { editNew } from '../levels/open-editor';
import { loadLevels, playLevel, startLevel } from '../levels/play-level';
import { askUnderName } from '../online/ask-under-name';
import { playForItem } from '../online/tickets';
import { styleNamed } from '../play/filing';
import { startSetup } from '../play/start-game';
import { route, showRuleset } from '../route/route';
import { forgetDismissals, tell, toast } from '../stores/notices';
import { keepRuleset, restoreRulesets, savedRulesets, SHIPPED, unstoredNames } from '../stores/rulesets';
import { askToPersist, database, settings } from '../stores/saves';
import { isShipped, loadItem, type Item } from './items';

export type ItemAction = (item: Item) => unknown;

let isFetching = false;

/** For a card, which has no file yet. */
export function withItem(id: string, act: ItemAction): void {
  if (isFetching) return;
  isFetching = true;
  const from = route.peek();
  loadItem(id)
    .then((item) => route.peek() === from && act(item))
    .catch((error: unknown) => tell(refusalText(error)))
    .finally(() => (isFetching = false));
}

/** Unless it `isTimed`, a drill is practised, and so has no result to post. */
export async function playItem(item: Item, isTimed = false): Promise<void> {
  const [{ id, file }, from] = [item, route.peek()];
  const dealFor = async (key: string): Promise<boolean> => {
    if (!isShipped(item)) await playForItem(GALLERY_PREFIX + id, key);
    return route.peek() === from;
  };
  if (isLevel(file)) {
    const levels = await loadLevels(file.game);
    if (!levels || !(await dealFor(leaderboardKeyOf(file)))) return;
    const level: Level = { ...file, name: item.title, hint: item.description };
    const listed = { id: isShipped(item) ? id : addGuest(level), level };
    if (isTimed) await startLevel(levels, level, { game: file.game, id: listed.id, hint: level.hint, isTest: false });
    else playLevel(levels, listed);
  } else {
    const mode = modeOf(file);
    const setup = {
      style: styleNamed(mode.name),
      leaderboard: leaderboardOf(mode),
      rules: mode.resolved,
      fixed: mode.handling ?? {},
    };
    if (await dealFor(setup.leaderboard.key)) await startSetup(setup, false);
  }
  if (item.hasScripts) toast(scriptTexts.has(scriptsIn(file).length));
}

export async function openRoomUnder({ file }: Item): Promise<void> {
  const open = async (): Promise<void> =>
    (await import('../online/open-room')).openRoomOf(NEW_ROOM, file as RulesetFile);
  if (settings.peek().lastName) await open();
  else askUnderName({ title: onlineTexts.makeRoom, yes: onlineTexts.makeRoom }, open);
}

export function remix(item: Item): void {
  const { id, title, author, description, file } = item;
  const credit: Credit = { title, author, ...(!isShipped(item) && { id }) };
  if (isLevel(file)) editNew({ ...file, name: title, hint: description, credit });
  else showRuleset({ ...file, name: isShipped(item) ? '' : title, description, credit });
}

/** Puts it among the player's own, where it needs no network. */
export async function keepItem({ file }: Item): Promise<void> {
  forgetDismissals();
  if (isLevel(file)) {
    const stored = await listLevels(database);
    if (!stored.some(({ saved }) => isSame(saved, file)) && !(await putLevel(database, randomId(), { saved: file })))
      return;
    tell(galleryTexts.keptLevel[file.game]);
  } else {
    await restoreRulesets();
    const taken = new Map([...SHIPPED, ...savedRulesets.peek()].map((each) => [each.name, rulesetData(each)]));
    const name = freeNameFor(file, taken);
    if ((!taken.has(name) || unstoredNames.peek().includes(name)) && !(await keepRuleset({ ...file, name }))) return;
    tell(galleryTexts.keptRuleset(name));
  }
  await askToPersist();
}
