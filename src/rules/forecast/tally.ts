/** A figure, with the interval that holds the true one 19 times in 20. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;

/** Running sums of one figure over many fights. */
export class Tally {
  #count = 0;
  #sum = 0;
  #squares = 0;

  add(value: number | boolean): void {
    this.#count++;
    this.#sum += Number(value);
    this.#squares += Number(value) ** 2;
  }

  get mean(): Estimate {
    const value = this.#sum / this.#count;
    const variance = Math.max(0, this.#squares - this.#sum * value) / Math.max(1, this.#count - 1);
    const margin = Z * Math.sqrt(variance / this.#count);
    return { value, low: Math.max(0, value - margin), high: value + margin };
  }

  /** Wilson's interval, which claims no certainty for something that merely never happened. */
  get chance(): Estimate {
    const [count, value] = [this.#count, this.#sum / this.#count];
    const centre = (this.#sum + Z ** 2 / 2) / (count + Z ** 2);
    const margin = (Z * Math.sqrt(count * value * (1 - value) + Z ** 2 / 4)) / (count + Z ** 2);
    return { value, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
  }
}
