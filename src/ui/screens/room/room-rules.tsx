import type { JSX } from 'preact';
import type { LobbyView } from '../../../formats/online/room-messages';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { usualMatchMode } from '../../../runtime/blocks/options';
import { sendRules } from '../../online/open-room';
import { sendToRoom } from '../../online/room-session';
import { modeTitle, wordsFor } from '../../play/mode-words';
import { changeSettings, settings } from '../../stores/saves';
import { RulesFields, type MatchChoices } from '../versus/rules-fields';

/** The host chooses the rules, and the others read them. */
export function RoomRules({ rules, canChoose }: { rules: LobbyView['rules']; canChoose: boolean }): JSX.Element {
  const { mode, description, attackTable, targeting, wins } = rules;
  const { goal } = wordsFor({ name: mode, description });
  const choose = (changes: Partial<MatchChoices>): void => {
    const match = {
      ...settings.value.match,
      mode,
      wins,
      ...(attackTable && { attackTable }),
      ...(targeting && { targeting }),
      ...changes,
    };
    changeSettings({ match });
    if (changes.mode) sendRules();
    else sendToRoom({ type: 'rules', wins: match.wins, attackTable: match.attackTable, targeting: match.targeting });
  };
  if (canChoose) return <RulesFields chosen={rules} goal={goal} onChange={choose} />;
  return (
    <>
      <dl class="room-rules">
        <dt class="caption">{matchTexts.rules}</dt>
        <dd>
          <bdi>{modeTitle(mode)}</bdi>
        </dd>
        <dt class="caption">{matchTexts.firstTo}</dt>
        <dd>{wins}</dd>
        {attackTable && <dt class="caption">{matchTexts.attackTable}</dt>}
        {attackTable && <dd>{texts.match.tables[attackTable]}</dd>}
        {targeting && <dt class="caption">{matchTexts.targeting}</dt>}
        {targeting && <dd>{matchTexts.targetings[targeting]}</dd>}
      </dl>
      <p class="note" dir="auto">
        {attackTable && mode === usualMatchMode().name ? matchTexts.tableHelp[attackTable] : goal}
      </p>
    </>
  );
}
