/** Keeps the input and the memory checks of a recording. docs/recordings.md has the format. */

/** @import { Machine } from "#web/machine.js" */

import { checksum } from "#web/bytes.js";
import { NAMES, keyOf } from "#web/input.js";

const CHECK_FRAMES = 600;
const RAM_END = 0xc000;
const MOST_CHARACTERS = 512 * 1024; // a few dozen games; it keeps a save well inside any quota

export class Recorder {
  /** @type {number | null} */
  #input = null;
  #machine;

  /**
   * @param {Machine} machine
   * @param {number} seed
   * @param {string} events  Those up to the machine's present frame.
   */
  constructor(machine, seed, events) {
    this.#machine = machine;
    this.seed = seed;
    this.events = events;
  }

  /** Whether it has been ended, for being too long. */
  get isFull() {
    return this.events.length > MOST_CHARACTERS;
  }

  /**
   * Call this before each frame.
   * @param {number} input  What the frame is to be given.
   */
  note(input) {
    if (this.isFull) return;
    const { frame } = this.#machine;
    if (frame && frame % CHECK_FRAMES === 0) this.events += this.#memoryLine("check");
    if (input !== this.#input) this.events += `${frame} ${describe(input)}\n`;
    if (this.isFull) this.events += this.#memoryLine("end");
    this.#input = input;
  }

  /** The whole file, up to now. */
  text() {
    const { setup, disk } = this.#machine;
    const header = [
      "atari-cards recording 1",
      `machine ${JSON.stringify(setup)}`,
      `seed ${this.seed}`,
      `medium ${disk.image.digest} ${disk.image.packed}`,
      `symbols ${disk.symbols.digest} ${disk.symbols.packed}`,
      "play",
    ];
    return `${header.join("\n")}\n${this.events}${this.isFull ? "" : this.#memoryLine("end")}`;
  }

  /** @param {string} event */
  #memoryLine(event) {
    const { frame, memory } = this.#machine;
    return `${frame} ${event} ${checksum(memory.subarray(0, RAM_END))}\n`;
  }
}

/** @param {number} input */
function describe(input) {
  const words = Object.entries(NAMES).flatMap(([name, bit]) => (input & bit ? [name] : []));
  if (keyOf(input) >= 0) words.push(`key=${keyOf(input)}`);
  return words.length ? `hold ${words.join(" ")}` : "release";
}
