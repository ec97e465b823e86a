/** What the player is holding, on every device at once, and how the Atari gets to see it. */

/** An input is the sum of these, and of `keyInput` while a key of the Atari's is down. */
export const [UP, DOWN, LEFT, RIGHT, FIRE] = [1, 2, 4, 8, 16];
export const STICK = UP | DOWN | LEFT | RIGHT;
export const RELEASED = 0;
export const NAMES = { up: UP, down: DOWN, left: LEFT, right: RIGHT, fire: FIRE };
export const TAP_FRAMES = 2;

const KEY_SHIFT = 8;
const MOST_QUEUED = 256;

/** @param {number} code  POKEY's code for a key. */
export function keyInput(code) {
  return (code + 1) << KEY_SHIFT;
}

/**
 * POKEY's code for the key in an input, or -1.
 * @param {number} input
 */
export function keyOf(input) {
  return (input >> KEY_SHIFT) - 1;
}

/** Every change is queued, so that the shortest tap lasts long enough for the Atari to see. */
export class Switches {
  /** @type {Map<string, number>} */
  #held = new Map();
  /** @type {number[]} */
  #changes = [];
  #shown = RELEASED;
  #framesShown = TAP_FRAMES;

  /**
   * Says what one key, pad or finger now holds.
   * @param {string} control
   * @param {number} input
   */
  set(control, input) {
    if (input === (this.#held.get(control) ?? RELEASED)) return;
    this.#held.delete(control);
    if (input) this.#held.set(control, input);
    this.#queue(this.#together());
  }

  /** @param {number} input */
  tap(input) {
    this.#queue(this.#together() | input);
    this.#queue(this.#together());
  }

  releaseAll() {
    this.#held.clear();
    this.#changes = [];
    this.#shown = RELEASED;
  }

  /** The input for one frame. */
  nextFrame() {
    if (this.#framesShown >= TAP_FRAMES && this.#changes.length) {
      [this.#shown] = this.#changes.splice(0, 1);
      this.#framesShown = 0;
    }
    this.#framesShown++;
    return this.#shown;
  }

  /** @param {number} input */
  #queue(input) {
    if (input === (this.#changes.at(-1) ?? this.#shown)) return;
    if (this.#changes.push(input) > MOST_QUEUED) this.#changes.shift();
  }

  /** No real stick points both ways, so the later of two opposites wins. */
  #together() {
    let all = RELEASED;
    for (const input of this.#held.values()) {
      for (const axis of [UP | DOWN, LEFT | RIGHT]) if (input & axis) all &= ~axis;
      all |= input;
    }
    return all;
  }
}
