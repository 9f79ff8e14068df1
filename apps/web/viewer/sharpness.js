// Chooses how many of a display's pixels to draw, so that a slow device keeps its frame rate.

const BATCH_MS = 500;
const BATCH_FRAMES_MIN = 5;

/** A frame that takes more than the first may miss its turn at 60 a second. */
const [SLOW_MS, AIM_MS, QUICK_MS] = [15, 11, 6];

const SCALE_MIN = 0.35;
const [FALL_MIN, FALL_MAX, RISE] = [0.6, 0.85, 1.2];

/** Fewer pixels must save this share of the time, or the time is going on something else. */
const SAVING_MIN = 0.1;
const PATIENCE_BATCHES = 20;

export class Sharpness {
  /** Of each side. */
  scale = 1;
  /** @type {number[]} */
  #costs = [];
  #batchMs = 0;
  #patience = 0;
  /** From before the last fall, until that has been judged. @type {{scale: number, cost: number} | undefined} */
  #tried;

  /** Takes in a frame. @param {number} cost the milliseconds that it took @param {number} elapsedMs */
  note(cost, elapsedMs) {
    this.#costs.push(cost);
    this.#batchMs += elapsedMs;
    if (this.#batchMs >= BATCH_MS && this.#costs.length >= BATCH_FRAMES_MIN) {
      const costs = this.#costs.splice(0).sort((a, b) => a - b);
      this.#batchMs = 0;
      this.#judge(costs[costs.length >> 1]);
    }
  }

  /** @param {number} cost */
  #judge(cost) {
    const { scale } = this;
    const tried = this.#tried;
    this.#tried = undefined;
    if (tried !== undefined && cost > tried.cost * (1 - SAVING_MIN)) {
      this.scale = tried.scale;
      this.#patience = PATIENCE_BATCHES;
    } else if (this.#patience-- <= 0 && cost > SLOW_MS && scale > SCALE_MIN) {
      const fall = Math.min(Math.max(Math.sqrt(AIM_MS / cost), FALL_MIN), FALL_MAX);
      this.scale = Math.max(scale * fall, SCALE_MIN);
      this.#tried = { scale, cost };
    } else if (cost < QUICK_MS) {
      this.scale = Math.min(scale * RISE, 1);
    }
  }
}
