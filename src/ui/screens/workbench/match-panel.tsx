import { history } from './draft';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { System } from '../../../engine/system';
import { LEVEL_PARAM } from '../../../geometry/tables/match-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { workbenchTexts } from '../../../locales/en/workbench';
import { Crowd } from '../../../player/match/crowd';
import { placingsOf } from '../../../player/match/match-words';
import { SeatStats, useSeatViews } from '../../../player/match/standing';
import '../../../player/styles/boards.css';
import { LocalMatch } from '../../../runtime/match/match';
import { verdictOf } from '../../match/match-words';
import { tabSignal } from '../../stores/tab-storage';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { ParamField } from '../../widgets/param-field';
import { openCode } from './code/scripts';
import { draftAsMatchList } from './draft';
import { addSystem } from './list-edits';
import { SystemList } from './system-list';
import { WorkbenchSession } from './workbench-session';

const BOT_COUNTS = [0, 1, 2, 3];

/** For the ruleset that was opened then. */
const chosen = tabSignal('rivals', { opening: -1, count: 0, level: 3 });

/** The bots that the Workbench's game is played against. Until that is chosen, a ruleset with a match's list has one. */
export const rivals = computed(() => {
  const [{ opening, count, level }, { file, opening: present }] = [chosen.value, history.present.value];
  return { level, count: opening === present ? count : Number(file.matchSystems !== undefined) };
});

/** The match's own list, and the bots to try it against. */
export function MatchPanel({ session }: { session: WorkbenchSession }): JSX.Element {
  const list = { ...draftAsMatchList(), openCode: (system?: System) => openCode(system, true) };
  const [openName, onOpen] = useState<string | null>(null);
  const { count, level } = rivals.value;
  const choose = (changes: Partial<typeof rivals.value>): void =>
    void (chosen.value = { count, level, ...changes, opening: history.present.peek().opening });
  const unused = [...list.catalogue.values()].filter(({ name }) => !list.entries.some((entry) => entry.name === name));

  return (
    <div class="match-panel">
      <Choice
        look="tabs"
        label={workbenchTexts.match.bots}
        options={BOT_COUNTS.map((each) => [each, workbenchTexts.match.count(each)])}
        value={count}
        onChange={(each) => choose({ count: each })}
      />

      {session.match && (
        <ParamField
          label={matchTexts.level}
          param={LEVEL_PARAM}
          value={level}
          onChange={(each) => choose({ level: Number(each) })}
        />
      )}
      <div class="tools" data-row>
        {unused.map((system) => (
          <Button
            key={system.name}
            label={workbenchTexts.match.add(system.name)}
            onPress={() => addSystem(list, system)}
          />
        ))}
        <Button label={workbenchTexts.match.write} onPress={() => list.openCode()} />
      </div>
      <SystemList {...{ session, list, openName, onOpen }} title={workbenchTexts.match.systems} />
    </div>
  );
}

/** The bots' wells, beside the game. */
export function Rivals({
  session: { loop, controls },
  match: { state },
}: {
  session: WorkbenchSession;
  match: LocalMatch;
}): JSX.Element {
  const [views, refresh] = useSeatViews(loop, () => state.seatViews());
  const boards = placingsOf(texts, state.players, state.score().wins).map((placing, seat) => ({
    ...placing,
    view: loop.boards[seat],
  }));
  const end = loop.phase.value === 'over' ? state.round.end : null;
  return (
    <div class="rivals">
      <Crowd
        {...{ boards, views, controls }}
        small={[...boards.keys()].slice(1)}
        large={[0]}
        needed={0}
        afterFrame={refresh}
      />
      <p role="status">
        {end && <b>{end.winner === null ? texts.match.draw : verdictOf(state.players, end.winner)}</b>}
        {!end && views.at(0)?.stats.length !== 0 && <b>{boards[0].name}</b>}
        <SeatStats stats={views.at(0)?.stats} />
      </p>
    </div>
  );
}
