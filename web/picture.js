/**
 * Draws the Atari's picture. Its pixels are not square, so no whole zoom has the right shape.
 * The canvas is the next whole zoom up, and the browser's slight shrinking of that keeps the
 * edges crisp and the strokes even.
 */

/** @import { Machine } from "#web/machine.js" */

import { make } from "#web/dom.js";
import { HEIGHT, WIDTH } from "#web/screen.js";

const [ROW_BYTES, FIRST_VISIBLE] = [384, 24];
const MOST_ZOOM = 6;

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}

/** @param {number} rgb */
function toCanvasColour(rgb) {
  return new Int32Array(Uint8Array.of(rgb >> 16, rgb >> 8, rgb, 0xff).buffer)[0];
}

export class Picture {
  #image = new ImageData(WIDTH, HEIGHT);
  #colours = new Int32Array(this.#image.data.buffer);
  /** @type {Int32Array | undefined} */
  #palette;
  #small = contextOf(make("canvas", { width: WIDTH, height: HEIGHT }));
  #large;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#large = contextOf(canvas);
    new ResizeObserver(() => {
      /** @param {number} ratio */
      const zoom = (ratio) => Math.min(Math.ceil(ratio * devicePixelRatio) || 1, MOST_ZOOM);
      canvas.width = WIDTH * zoom(canvas.clientWidth / WIDTH);
      canvas.height = HEIGHT * zoom(canvas.clientHeight / HEIGHT);
      this.#enlarge();
    }).observe(canvas);
  }

  /** @param {Machine} machine */
  draw(machine) {
    const { pixels } = machine;
    const palette = (this.#palette ??= Int32Array.from(machine.palette, toCanvasColour));
    const colours = this.#colours;
    let changes = 0;
    for (let y = 0, to = 0; y < HEIGHT; y++) {
      for (let x = 0, from = y * ROW_BYTES + FIRST_VISIBLE; x < WIDTH; x++) {
        const colour = palette[pixels[from++]];
        changes |= colours[to] ^ colour;
        colours[to++] = colour;
      }
    }
    if (!changes) return;
    this.#small.putImageData(this.#image, 0, 0);
    this.#enlarge();
  }

  #enlarge() {
    const { width, height } = this.#large.canvas;
    this.#large.imageSmoothingEnabled = false;
    this.#large.drawImage(this.#small.canvas, 0, 0, width, height);
  }
}
