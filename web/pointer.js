/** The mouse, or a finger, on the picture. */

/** @import { Controls } from "#web/play.js" */
/** @import { Aim } from "#web/steering.js" */

import { element } from "#web/dom.js";
import { DOWN, UP } from "#web/input.js";
import { HEIGHT, WIDTH } from "#web/screen.js";

const THUMB = 40; // CSS pixels: a finger may miss anything narrower or lower
const NOTCH = 40; // of a wheel's travel
const NOTCH_TIME = 120; // milliseconds; a touchpad sends many small turns

export class Pointer {
  /** @type {[number, number] | null} */
  #mouse = null;
  /** The prompt and the answer that a finger last pointed at, and whether it has stayed there. */
  #touched = { serial: -1, answer: -1, isAgain: false };
  #wheel = { travel: 0, time: 0 };
  #picture = element("picture");
  #outline = element("outline");
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    const picture = this.#picture;
    picture.addEventListener("pointerdown", (event) => this.#press(event));
    picture.addEventListener("pointermove", (event) => this.#move(event));
    picture.addEventListener("pointerup", (event) => this.#lift(event));
    picture.addEventListener("pointerleave", () => (this.#mouse = null));
    picture.addEventListener("wheel", (event) => this.#turn(event), { passive: false });
  }

  /** Outlines what a click would choose. */
  showAim() {
    const box = this.#mouse && this.#steerer?.aim(...this.#mouse)?.box;
    this.#outline.hidden = !box;
    if (!box) return;
    const { style } = this.#outline;
    [style.left, style.width] = [box.x, box.width].map((x) => `${(100 * x) / WIDTH}%`);
    [style.top, style.height] = [box.y, box.height].map((y) => `${(100 * y) / HEIGHT}%`);
  }

  get #steerer() {
    return this.#controls.liveSession()?.steerer;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const point = this.#pointOf(event);
    if (event.pointerType === "mouse" && event.button !== 0) {
      if (event.button <= 2) this.#steerer?.push(event.button === 2 ? UP : DOWN);
      return;
    }
    const aim = this.#steerer?.aim(...point);
    this.#touched.isAgain = false;
    if (aim && event.pointerType !== "mouse" && this.#choicesAreSmall) this.#pointAt(aim, true);
    else this.#steerer?.click(...point);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    this.#mouse = event.pointerType === "mouse" ? this.#pointOf(event) : null;
    const aim = !this.#mouse && event.buttons && this.#steerer?.aim(...this.#pointOf(event));
    const { serial, answer } = this.#touched;
    if (aim && serial === this.#serial && aim.answer !== answer) this.#pointAt(aim, false);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const { serial, answer, isAgain } = this.#touched;
    if (event.pointerType === "mouse" || !isAgain || serial !== this.#serial) return;
    this.#steerer?.headFor(answer, true);
  }

  /**
   * A finger on something small only moves the cursor there, and can slide it along. A second
   * touch on the same thing chooses it. So a miss never plays a card.
   * @param {Aim} aim
   * @param {boolean} isNewTouch
   */
  #pointAt({ answer }, isNewTouch) {
    const [serial, last] = [this.#serial, this.#touched];
    const isAgain = isNewTouch && last.serial === serial && last.answer === answer;
    this.#touched = { serial, answer, isAgain };
    this.#steerer?.headFor(answer);
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    const wheel = this.#wheel;
    wheel.travel += event.deltaY;
    if (Math.abs(wheel.travel) < NOTCH) return;
    const now = performance.now();
    if (now - wheel.time >= NOTCH_TIME) {
      this.#steerer?.push(wheel.travel < 0 ? UP : DOWN);
      wheel.time = now;
    }
    wheel.travel = 0;
  }

  get #serial() {
    return this.#controls.liveSession()?.machine.prompt ?? NaN;
  }

  /** One is enough: a finger that misses it may land on a large one. */
  get #choicesAreSmall() {
    const boxes = this.#controls.liveSession()?.machine.choices()?.boxes ?? [];
    const zoom = this.#picture.clientWidth / WIDTH;
    return boxes.some(({ width, height }) => zoom * Math.min(width, height) < THUMB);
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  #pointOf({ clientX, clientY }) {
    const { x, y, width, height } = this.#picture.getBoundingClientRect();
    return [((clientX - x) * WIDTH) / width, ((clientY - y) * HEIGHT) / height];
  }
}
