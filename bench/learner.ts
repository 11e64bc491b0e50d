// Fits a network to lessons, by the method that is known as Adam.
import { Network, rowOf, UNITS, type Forecast, type Inputs } from '../src/bot/learned/network';

/** A later lesson was made with a better network, so only the last quarter of them is used, up to so many. */
const MOST_LESSONS = 150_000;
const BATCH = 64;
/** A small error in the risk costs more than one in the attack. */
const RISK_WEIGHT = 40;

export class Learner {
  readonly network: Network;
  private readonly lessons = [];
  private taught = 0;
  private readonly slopes: Float32Array;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;

  constructor(inputCount: number) {
    const length = rowOf(inputCount);
    const firstWeight = (_, at: number): number => (Math.random() - 0.48) * (at < rowOf(0) ? 0.3 : 0.1);
    this.network = new Network(Float32Array.from({ length }, firstWeight));
    [this.slopes, this.means, this.squares] = [0, 1, 2].map(() => new Float32Array(length));
  }

  teach({ places, amounts, count }: Inputs, right: Forecast, rate: number): void {
    const lesson = { places: places.slice(0, count), amounts: amounts.slice(0, count), count, right };
    this.lessons[this.taught++ % MOST_LESSONS] = lesson;
    if (this.taught % 6 > 0) return;
    for (let each = 0; each < BATCH; each++) {
      const age = Math.floor(Math.random() * Math.min(this.taught / 4, MOST_LESSONS));
      this.addSlopes(this.lessons[(this.taught - 1 - age) % MOST_LESSONS]);
    }
    this.step(rate * Math.min(this.taught / 3000, 1));
  }

  private addSlopes(lesson): void {
    const { slopes, network } = this;
    const { weights, units } = network;
    const { attack, risk } = network.read(lesson);
    const [byAttack, byRisk] = [attack - lesson.right.attack, (risk - lesson.right.risk) * RISK_WEIGHT];
    for (let unit = 0; unit < UNITS; unit++) {
      slopes[unit] += units[unit] * byAttack;
      slopes[UNITS + unit] += units[unit] * byRisk;
      // A unit that is off still learns a little, or it might stay off for good.
      const slope = (units[unit] > 0 ? 1 : 0.02) * (weights[unit] * byAttack + weights[UNITS + unit] * byRisk);
      for (let at = 0; at < lesson.count; at++) slopes[rowOf(lesson.places[at]) + unit] += slope * lesson.amounts[at];
    }
  }

  private step(rate: number): void {
    const { slopes, means, squares } = this;
    const { weights } = this.network;
    for (let at = 0; at < weights.length; at++) {
      // The crumb keeps these from getting so small that arithmetic on them is slow.
      means[at] += (slopes[at] - means[at]) * 0.1 + 1e-20;
      squares[at] += (slopes[at] ** 2 - squares[at]) * 0.002 + 1e-20;
      weights[at] -= rate * (means[at] / (Math.sqrt(squares[at]) + 1) + weights[at] * 0.01);
    }
    slopes.fill(0);
  }
}
