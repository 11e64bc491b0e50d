import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { PieceArt } from '../../art/piece-art';
import { Stat } from '../../parts/stat';
import type { Readings } from '../../play/readings';
import type { Round } from '../../state/route';
import { texts } from '../../texts/en';
import { formatNumber } from '../../texts/format';
import { RecordMeter } from './record-meter';

export function Hud({ round, readings }: { round: Round; readings: ReadonlySignal<Readings> }): JSX.Element {
  const { score, level, lines, next, previewBand } = readings.value;
  const best = round.best?.score ?? 0;
  return (
    <>
      <dl class="stats">
        <Stat label={texts.stats.score} value={formatNumber(score)} isMain />
        <Stat label={texts.stats.best} value={best > 0 ? formatNumber(best) : '–'} />
        <Stat label={texts.stats.level} value={formatNumber(level)} />
        <Stat label={texts.stats.lines} value={formatNumber(lines)} />
      </dl>
      <RecordMeter score={score} best={best} />
      {next !== '' && (
        <section class="tray next" aria-label={texts.game.next}>
          <h2 class="caption">{texts.game.next}</h2>
          {Array.from(next, (letter) => (
            <div class="berth">
              <PieceArt letter={letter} band={previewBand} />
            </div>
          ))}
        </section>
      )}
    </>
  );
}
