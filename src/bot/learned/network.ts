// A neural network with one hidden layer. Few of its inputs are not 0, so only those are listed.
export const UNITS = 32;

/** Each call takes the next inputs in turn, so every description must make the same calls. */
export class Inputs {
  readonly places = new Int32Array(64);
  readonly amounts = new Float32Array(64);
  count = 0;
  /** How many inputs there are, with those that are 0. */
  size = 0;

  clear(): void {
    this.count = this.size = 0;
  }

  /** One input, best about 1 in size. */
  amount(value: number): void {
    this.places[this.count] = this.size++;
    if (value !== 0) this.amounts[this.count++] = value;
  }

  /** An input for each choice, of which one is 1. The last stands for all beyond it. */
  oneOf(choice: number, choices: number): void {
    this.places[this.count] = this.size + Math.min(choice, choices - 1);
    this.amounts[this.count++] = 1;
    this.size += choices;
  }

  skip(count: number): void {
    this.size += count;
  }
}

/** For the next thirty pieces or so. */
export interface Forecast {
  /** The lines that will be sent, beyond the usual. */
  readonly attack: number;
  /** The chance of topping out. */
  readonly risk: number;
}

/** Where an input's weights begin. The two rows before the first are those of the outputs. */
export const rowOf = (place: number): number => (place + 2) * UNITS;

/** The logarithm of the odds of topping out, before anything is known. */
const USUAL_LOG_ODDS = -3;

export class Network {
  readonly weights: Float32Array;
  /** As the last reading left them. */
  readonly units = new Float64Array(UNITS);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  read({ places, amounts, count }: Pick<Inputs, 'places' | 'amounts' | 'count'>): Forecast {
    const { weights, units } = this;
    let [attack, logOdds] = [0, USUAL_LOG_ODDS];
    for (let unit = 0; unit < UNITS; unit++) {
      let sum = 0;
      for (let at = 0; at < count; at++) sum += weights[rowOf(places[at]) + unit] * amounts[at];
      units[unit] = Math.max(sum, 0);
      attack += units[unit] * weights[unit];
      logOdds += units[unit] * weights[UNITS + unit];
    }
    return { attack, risk: 1 / (1 + Math.exp(-logOdds)) };
  }
}
