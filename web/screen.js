/** The rows of characters on the Atari's screen, found by following its display list. */

/** @import { PromptMap } from "#web/data.js" */

import { contents } from "#web/data.js";

export const [WIDTH, HEIGHT] = [336, 240];
export const CELL = 8;

const [MODE, JUMP, LOADS_ADDRESS] = [0x0f, 1, 0x40];
const TALL_MODES = [5, 7];
/** The characters in a row, and the bits of one that choose its glyph. Modes 4 and 5 are art. */
const TEXT_MODES = new Map([
  [2, [40, 0x7f]],
  [6, [20, 0x3f]],
  [7, [20, 0x3f]],
]);

/** @typedef {{x: number, y: number, width: number, height: number}} Box  In the picture. */

export class Screen {
  /** @type {{top: number, mode: number, address: number}[]} */
  rows = [];

  /**
   * @param {Uint8Array} memory
   * @param {PromptMap} prompts
   */
  constructor(memory, prompts) {
    this.memory = memory;
    this.prompts = prompts;
    let list = this.byte("display_list") + 256 * this.byte("display_list", 1);
    for (let top = 0, address = 0; top < HEIGHT && (memory[list] & MODE) !== JUMP; list++) {
      const [instruction, mode] = [memory[list], memory[list] & MODE];
      if (!mode) {
        top += ((instruction >> 4) & 7) + 1;
        continue;
      }
      if (instruction & LOADS_ADDRESS) address = memory[++list] + 256 * memory[++list];
      this.rows.push({ top, mode, address });
      top += TALL_MODES.includes(mode) ? 2 * CELL : CELL;
      address += TEXT_MODES.get(mode)?.[0] ?? prompts.columns;
    }
  }

  /**
   * A byte of the game's memory.
   * @param {string} name
   */
  byte(name, offset = 0) {
    return this.memory[this.prompts.addresses[name] + offset];
  }

  /**
   * Where some cells are in the picture. Those that are not on this screen have no height.
   * @param {number} column
   * @param {number} row
   * @returns {Box}
   */
  box(column, row, columns = 1, rows = 1) {
    const [first, last] = [this.rows[row], this.rows[row + rows - 1]];
    const [y, height] = last ? [first.top, last.top + CELL - first.top] : [0, 0];
    return { x: this.prompts.left_border + CELL * column, y, width: CELL * columns, height };
  }

  /**
   * The words in a row, less some columns at each end.
   * @param {number} row
   */
  text(row, margin = 0) {
    const { mode, address } = this.rows[row] ?? {};
    const [length, glyphBits] = TEXT_MODES.get(mode) ?? [0, 0];
    const codes = this.memory.subarray(address + margin, address + length - margin);
    return Array.from(codes, (code) => contents.characters[code & glyphBits])
      .join("")
      .trim();
  }
}
