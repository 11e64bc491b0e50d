import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { skillOf } from '../../../bot/levels';
import type { Settings } from '../../../formats/settings';
import { keysOf } from '../../../game/list-traits';
import { KeyGuide } from '../../../player/hud/key-guide';
import { LEVEL_PARAM } from '../../../rules/match-limits';
import { BackButton } from '../../flows/back-button';
import { chosenMatchRules, matchModes, startMatch } from '../../flows/match/play-match';
import { SOFA_SEATS } from '../../flows/match/sofa';
import { modeTitle, wordsFor } from '../../flows/mode-words';
import { goUp, isStarting } from '../../flows/route';
import { matchTexts } from '../../i18n/match-texts';
import { texts } from '../../i18n/texts';
import { devices } from '../../stores/player-host';
import { restoreRulesets } from '../../stores/rulesets';
import { changeSettings, settings } from '../../stores/saves';
import { Button } from '../../widgets/button';
import { Choice, optionsOf } from '../../widgets/choice';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { SofaKeyDialog, SofaSeat, type SofaBinding } from './sofa-seat';
import './versus.css';

const WINS = [1, 2, 3, 5, 7];

export async function openVersus(): Promise<JSX.Element> {
  await restoreRulesets();
  return <VersusScreen />;
}

const choose = (changes: Partial<Settings['match']>): void =>
  changeSettings({ match: { ...settings.value.match, ...changes } });

/** The opponent and the rules of the next match. */
function VersusScreen(): JSX.Element {
  const { match, beaten } = settings.value;
  const { opponent, wins, attackTable } = match;
  const { mode, rules, hasOwnTable } = chosenMatchRules();
  const keys = keysOf(rules);
  const [binding, setBinding] = useState<SofaBinding | null>(null);
  const play = (): void => void startMatch();
  useScreenKeys({ Enter: play, Escape: goUp });
  useLayoutEffect(
    () =>
      document
        .querySelector<HTMLElement>(opponent > 0 ? '.ladder :checked' : ':checked')
        ?.focus({ preventScroll: true }),
    [],
  );

  return (
    <>
      <main class="page match-menu" data-sofa={opponent === 0} inert={binding !== null}>
        <section class="card">
          <div class="heading">
            <h1>{texts.menu.versus}</h1>
            <BackButton />
          </div>
          <Choice
            look="tabs"
            label={matchTexts.opponent}
            options={[
              [true, matchTexts.aBot],
              [false, matchTexts.aFriend],
            ]}
            value={opponent > 0}
            onChange={(isBot) => choose({ opponent: isBot ? Math.min(beaten + 1, LEVEL_PARAM.max) : 0 })}
          />
          {opponent > 0 ? <Ladder level={opponent} beaten={beaten} /> : <p class="note">{matchTexts.pads}</p>}
          <Choice
            label={matchTexts.firstTo}
            options={WINS.map((count) => [count, count])}
            value={wins}
            onChange={(count) => choose({ wins: count })}
          />
          <label class="field" data-row>
            <span class="field-name caption">{matchTexts.rules}</span>
            <select value={mode.name} onChange={({ currentTarget }) => choose({ mode: currentTarget.value })}>
              {matchModes().map(({ name }) => (
                <option value={name}>{modeTitle(name)}</option>
              ))}
            </select>
          </label>
          {!hasOwnTable && (
            <Choice
              label={matchTexts.attackTable}
              options={optionsOf(matchTexts.tables)}
              value={attackTable}
              onChange={(table) => choose({ attackTable: table })}
            />
          )}
          <p class="note table-help">{hasOwnTable ? wordsFor(mode).goal : matchTexts.tableHelp[attackTable]}</p>
          <div class="actions" data-row>
            <Button
              label={isStarting.value ? texts.menu.loading : texts.menu.play}
              shortcut="Enter"
              onPress={play}
              isPrimary
            />
          </div>
        </section>
        {opponent > 0 ? (
          <section class="card quiet">
            <h2>{texts.menu.howTo}</h2>
            <p class="note">{matchTexts.howTo}</p>
            <KeyGuide keys={keys} device={devices.inUse.value} commands={['pause']} />
          </section>
        ) : (
          SOFA_SEATS.map((seat) => <SofaSeat {...{ seat, keys }} onBind={setBinding} />)
        )}
        <Steering hasChoices />
      </main>
      {binding && <SofaKeyDialog {...{ binding, keys }} onClose={() => setBinding(null)} />}
    </>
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
