import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { skillOf } from '../../../bot/levels';
import type { Settings } from '../../../formats/settings/settings';
import { LEVEL_PARAM } from '../../../geometry/tables/match-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { onlineTexts } from '../../../locales/en/online';
import { KeyGuide } from '../../../player/hud/key-guide';
import { keysOf } from '../../../runtime/lists/list-traits';
import { chosenMatchRuleset, chosenSeats, startMatch } from '../../match/play-match';

import { wantsOnline } from '../../online/entrance';
import { wordsFor } from '../../play/mode-words';
import { BackButton } from '../../route/back-button';
import { goUp, isStarting } from '../../route/route';
import { devices } from '../../stores/player-host';
import { restoreRulesets } from '../../stores/rulesets';
import { changeSettings, settings } from '../../stores/saves';
import { hasServer } from '../../stores/server';
import { Button } from '../../widgets/button';
import { Choice, optionsOf } from '../../widgets/choice';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { OnlineFields } from './online-fields';
import { RulesFields } from './rules-fields';
import { SeatList } from './seat-list';
import { SofaKeyDialog, SofaSeat, type SofaBinding } from './sofa-seat';
import './versus.css';

export async function openVersus(): Promise<JSX.Element> {
  await restoreRulesets();
  return <VersusScreen />;
}

const choose = (changes: Partial<Settings['match']>): void =>
  changeSettings({ match: { ...settings.value.match, ...changes } });

/** The opponent and the rules of the next match. */
function VersusScreen(): JSX.Element {
  const { match, beaten } = settings.value;
  const { opponent } = match;
  const kind =
    hasServer.value && wantsOnline.value ? 'online' : match.isParty ? 'party' : opponent > 0 ? 'bot' : 'friend';
  const isSofa = kind !== 'online' && chosenSeats().filter(({ bot }) => !bot).length > 1;
  const { mode, rules, chosen } = chosenMatchRuleset();
  const keys = keysOf(rules);
  const [binding, setBinding] = useState<SofaBinding | null>(null);
  const chooseKind = (next: typeof kind): void => {
    wantsOnline.value = next === 'online';
    if (next === 'party') choose({ isParty: true });
    else if (next !== 'online')
      choose({ isParty: false, opponent: next === 'bot' ? Math.min(beaten + 1, LEVEL_PARAM.max) : 0 });
  };
  useLayoutEffect(
    () =>
      document
        .querySelector<HTMLElement>(kind === 'bot' ? '.ladder :checked' : ':checked')
        ?.focus({ preventScroll: true }),
    [],
  );

  return (
    <>
      <main class="page match-menu" data-kind={kind} data-sofa={isSofa} inert={binding !== null}>
        <section class="card">
          <div class="heading">
            <h1>{texts.menu.versus}</h1>
            <BackButton />
          </div>
          <Choice
            look="tabs"
            label={matchTexts.opponent}
            options={optionsOf({
              bot: matchTexts.aBot,
              friend: matchTexts.aFriend,
              party: matchTexts.party,
              online: onlineTexts.tab,
            }).filter(([each]) => each !== 'online' || hasServer.value)}
            value={kind}
            onChange={chooseKind}
          />
          {kind === 'online' ? (
            <OnlineFields />
          ) : (
            <>
              {kind === 'bot' && <Ladder level={opponent} beaten={beaten} />}
              {kind === 'friend' && <SeatList of="friends" />}
              {isSofa && <p class="note">{matchTexts.pads}</p>}
              <RulesFields
                chosen={{
                  ...chosen,
                  wins: match.wins,
                  mode: mode.name,
                  targeting: match.isParty ? chosen.targeting : null,
                }}
                goal={wordsFor(mode).goal}
                onChange={choose}
              />
              <PlayButton />
            </>
          )}
        </section>
        {kind === 'party' && (
          <section class="card quiet">
            <h2>{matchTexts.seats}</h2>
            <SeatList of="party" />
          </section>
        )}
        {isSofa && [0, 1].map((seat) => <SofaSeat {...{ seat, keys }} onBind={setBinding} />)}
        {(kind === 'bot' || kind === 'online') && (
          <section class="card quiet">
            <h2>{texts.menu.howTo}</h2>
            <p class="note">{matchTexts.howTo}</p>
            <KeyGuide keys={keys} device={devices.inUse.value} commands={['pause']} />
          </section>
        )}
        <Steering hasChoices />
      </main>
      {binding && <SofaKeyDialog {...{ binding, keys }} onClose={() => setBinding(null)} />}
    </>
  );
}

function PlayButton(): JSX.Element {
  const play = (): void => void startMatch();
  useScreenKeys({ Enter: play, Escape: goUp });
  return (
    <div class="actions" data-row>
      <Button
        label={isStarting.value ? texts.menu.loading : texts.menu.play}
        shortcut="Enter"
        onPress={play}
        isPrimary
      />
    </div>
  );
}

function Ladder({ level, beaten }: { level: number; beaten: number }): JSX.Element {
  return (
    <div class="ladder">
      <div class="heading">
        <span class="caption">{matchTexts.level}</span>
        <small class="note">{matchTexts.beaten(beaten)}</small>
      </div>
      <Choice
        look="tabs"
        label={matchTexts.level}
        options={matchTexts.levels.map((_, index) => [index + 1, <b data-beaten={index < beaten}>{index + 1}</b>])}
        value={level}
        onChange={(opponent) => choose({ opponent })}
      />
      <p class="note">
        {matchTexts.levels[level - 1]} {matchTexts.pace(skillOf(level).pace)}
      </p>
    </div>
  );
}
