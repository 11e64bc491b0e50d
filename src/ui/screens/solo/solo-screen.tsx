import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FinesseFaulted } from '../../../components/events';
import type { Handling } from '../../../components/handling';
import type { ParamValue } from '../../../engine/params';
import type { Score } from '../../../formats/saves/score';
import { DAILY } from '../../../geometry/tables/online-limits';
import { texts } from '../../../locales/en/core';
import { matchTexts } from '../../../locales/en/matches';
import { formatResult } from '../../../locales/format';
import { KeyGuide } from '../../../player/hud/key-guide';
import type { Leaderboard } from '../../../runtime/leaderboards/ranking';
import { isSupplied, keysOf, takesPersonal } from '../../../runtime/lists/list-traits';
import { chooseStyle, setupOf } from '../../play/game-setup';
import { wordsFor } from '../../play/mode-words';
import { startMode } from '../../play/start-game';
import { BackButton } from '../../route/back-button';
import { goUp, isStarting, showSharedBoard } from '../../route/route';
import { modeOrFirst } from '../../stores/modes';
import { devices } from '../../stores/player-host';
import { restoreChosenMode } from '../../stores/rulesets';
import { changeSettings, settings } from '../../stores/saves';
import { hasServer } from '../../stores/server';
import { useTopScores } from '../../stores/use-loaded';
import { Button } from '../../widgets/button';
import { Choice } from '../../widgets/choice';
import { Steering } from '../../widgets/shortcut';
import { useScreenKeys } from '../../widgets/use-screen-keys';
import { SettingChoice, SettingSwitch } from '../settings/setting-choice';
import { SofaKeyDialog, SofaSeat, type SofaBinding } from '../versus/sofa-seat';
import { ModeChoice, ModeOptions } from './mode-choice';

const PARTNERS = [0, 3, 6, 9];

export async function openSolo(): Promise<JSX.Element> {
  await restoreChosenMode();
  return <SoloScreen />;
}

function describeBest(leaderboard: Leaderboard, top: readonly Score[] | null): string {
  if (leaderboard.rankedBy === 'nothing') return texts.menu.unranked;
  if (!top) return '';
  return top.length > 0 ? texts.menu.best(formatResult(leaderboard, top[0])) : texts.menu.noBest;
}

/** The modes, their options and their keys. */
function SoloScreen(): JSX.Element {
  const { style, leaderboard, rules } = setupOf();
  const mode = modeOrFirst(style.mode);
  const { name, goal } = wordsFor(mode);
  const fixed = (Object.entries(mode.handling ?? {}) as [keyof Handling, ParamValue][]).map(
    ([setting, value]) =>
      `${texts.settingNames[setting]}: ${typeof value === 'boolean' ? texts[value ? 'on' : 'off'].toLowerCase() : value}`,
  );
  const top = useTopScores(leaderboard);
  const [{ players }, keys] = [rules.well, keysOf(rules)];
  const { partner } = settings.value;
  const [binding, setBinding] = useState<SofaBinding | null>(null);
  // Not the setup above: a number that is being typed takes effect just before this.
  const play = (isPractice = false): void => void startMode(setupOf(), isPractice);
  const daily = hasServer.value ? (): void => showSharedBoard(DAILY) : undefined;
  useScreenKeys({ Enter: play, KeyD: daily, KeyP: () => play(true), Escape: goUp });
  useLayoutEffect(() => document.querySelector<HTMLElement>('.tiles :checked')?.focus({ preventScroll: true }), []);

  return (
    <>
      <main class="page solo" inert={binding !== null}>
        <section class="card">
          <div class="heading">
            <h1>{texts.menu.solo}</h1>
            <BackButton />
          </div>
          <ModeChoice style={style} onChange={chooseStyle} />
          <div class="options">
            <div class="heading">
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <p class="note">{describeBest(leaderboard, top)}</p>
            </div>
            <ModeOptions style={style} onChange={chooseStyle} />
            {takesPersonal(rules, 'bestScore') ? (
              <SettingChoice name="colorBy" help={texts.colorByHelp} labels={texts.colorBy} />
            ) : (
              top && <Podium leaderboard={leaderboard} top={top} />
            )}
          </div>
          <div class="actions" data-row>
            <Button
              label={isStarting.value ? texts.menu.loading : texts.menu.play}
              shortcut="Enter"
              onPress={play}
              isPrimary
            />
            {leaderboard.rankedBy !== 'nothing' && (
              <Button label={texts.practice.title} shortcut="KeyP" onPress={() => play(true)} />
            )}
            {daily && <Button label={texts.menu.daily} shortcut="KeyD" onPress={daily} />}
          </div>
        </section>
        <section class="card quiet">
          <h2>{texts.menu.howTo}</h2>
          <p class="note">{goal}</p>
          {players && (
            <Choice
              label={texts.settingNames.partner}
              help={matchTexts.partnerHelp}
              options={PARTNERS.map((level) => [level, level === 0 ? matchTexts.people : matchTexts.botOf(level)])}
              value={partner}
              onChange={(level) => changeSettings({ partner: level })}
            />
          )}
          {players && partner === 0 ? (
            <SharedKeys {...{ players, keys }} onBind={setBinding} />
          ) : (
            <KeyGuide keys={keys} device={devices.inUse.value} />
          )}
          {fixed.length > 0 && <p class="note">{texts.menu.fixedHandling(fixed.join(', '))}</p>}
          {isSupplied(rules, FinesseFaulted) && <SettingSwitch name="trainer" help={texts.trainerHelp} />}
        </section>
        <Steering hasChoices />
      </main>
      {binding && <SofaKeyDialog {...{ binding, keys }} onClose={() => setBinding(null)} />}
    </>
  );
}

/** The keys and the handling of those who share a well, one at a time. */
function SharedKeys({
  players,
  ...rest
}: Omit<Parameters<typeof SofaSeat>[0], 'seat'> & { players: number }): JSX.Element {
  const [chosen, choose] = useState(0);
  const seat = Math.min(chosen, players - 1);
  return (
    <>
      <p class="note">{matchTexts.sharedPads}</p>
      <Choice
        look="tabs"
        label={matchTexts.whoseKeys}
        options={Array.from({ length: players }, (_, each) => [each, each + 1])}
        value={seat}
        onChange={choose}
      />
      <SofaSeat key={seat} seat={seat} {...rest} />
    </>
  );
}

/** The first three places, once one is taken. */
function Podium({ leaderboard, top }: { leaderboard: Leaderboard; top: readonly Score[] }): JSX.Element | null {
  if (leaderboard.rankedBy === 'nothing' || top.length === 0) return null;
  return (
    <ol class="podium" aria-label={texts.leaderboard.title}>
      {[1, 2, 3].map((place) => {
        const entry = top.at(place - 1);
        return (
          <li>
            <span class="medal" data-place={entry && place}>
              {place}
            </span>
            {entry ? formatResult(leaderboard, entry) : '–'}
          </li>
        );
      })}
    </ol>
  );
}
