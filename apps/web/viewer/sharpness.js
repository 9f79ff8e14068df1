// Chooses how many of a display's pixels to draw, so that a slow device keeps its frame rate.

const BATCH_MS = 500;
const BATCH_FRAMES_MIN = 5;
const SLOW_BATCHES = 3; // fewer are a hiccup, as at the start
const WAIT_MAX = 128; // batches

/** Of the time that a frame takes to draw. It does not count what the browser then does with it. */
const [SLOW_MS, AIM_MS, QUICK_MS] = [15, 12, 6];
/** Of the time from one frame to the next, which does. */
const LATE_MS = 18.5;

const SCALE_MIN = 0.35;
const WHOLE_CELL_MIN = 4; // pixels
const [FALL_MIN, FALL_MAX, RISE] = [0.6, 0.85, 1.2];

/** Fewer pixels must save this share of the time, or the time is going on something else. */
const SAVING_MIN = 0.1;

export class Sharpness {
  /** Of each side. */
  scale = 1;
  /** @type {number[]} */
  #costs = [];
  /** Of the last batches. */
  #loads = [0];
  #batchMs = 0;
  #batches = 0;
  /** It does not fall, or rise, before these batches. Each wait is twice the last, so it settles. */
  #fallsFrom = 0;
  #risesFrom = 0;
  #wait = 4;
  /** From before the last fall, until that has been judged. @type {{scale: number, load: number} | undefined} */
  #tried;

  /** Cells of whole pixels take a quarter less time. @param {number} cell at the full scale */
  scaleFor(cell) {
    const whole = Math.floor(cell * this.scale);
    return this.scale < 1 && whole >= WHOLE_CELL_MIN ? whole / cell : this.scale;
  }

  /** Takes in a frame. @param {number} costMs that it took @param {number} elapsedMs since the last */
  note(costMs, elapsedMs) {
    this.#costs.push(costMs);
    this.#batchMs += elapsedMs;
    if (this.#batchMs >= BATCH_MS && this.#costs.length >= BATCH_FRAMES_MIN) {
      const costs = this.#costs.splice(0).sort((a, b) => a - b);
      const interval = this.#batchMs / costs.length;
      this.#judge(Math.max(costs[costs.length >> 1], interval > LATE_MS ? interval : 0));
      this.#batchMs = 0;
    }
  }

  /** @param {number} load in milliseconds a frame */
  #judge(load) {
    const { scale } = this;
    const tried = this.#tried;
    const now = ++this.#batches;
    this.#loads = [load, ...this.#loads].slice(0, SLOW_BATCHES);
    const least = Math.min(...this.#loads);
    this.#tried = undefined;
    const isVain = tried !== undefined && load > tried.load * (1 - SAVING_MIN);
    if (isVain && scale > SCALE_MIN) {
      // To stretch a picture has a cost too, which can hide a small saving.
      this.scale = SCALE_MIN;
      this.#tried = tried;
    } else if (isVain) {
      this.scale = tried.scale;
      this.#fallsFrom = now + this.#wait;
    } else if (least > SLOW_MS && scale > SCALE_MIN && now >= this.#fallsFrom) {
      const fall = Math.min(Math.max(Math.sqrt(AIM_MS / least), FALL_MIN), FALL_MAX);
      this.scale = Math.max(scale * fall, SCALE_MIN);
      this.#tried = { scale, load: least };
      this.#wait = Math.min(2 * this.#wait, WAIT_MAX);
      this.#risesFrom = now + this.#wait;
    } else if (load < QUICK_MS && now >= this.#risesFrom) {
      this.scale = Math.min(scale * RISE, 1);
    }
  }
}
