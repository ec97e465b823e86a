/** Turns clicks, touches and digits into taps of the stick, as host/play/steering.py does. */

/** @import { Choices } from "#web/choices.js" */
/** @import { Machine } from "#web/machine.js" */
/** @import { Box } from "#web/screen.js" */

import { PEG, holds } from "#web/choices.js";
import { FIRE, LEFT, RELEASED, RIGHT, STICK, TAP_FRAMES, UP } from "#web/input.js";

const NUMBER_FRAMES = 90; // a digit within this time of another belongs to the same number
const PATIENCE = 30; // frames for the game to take a tap
const MOST_TAPS = 100;
const MOST_QUEUED = 16; // frames: a spun wheel is not remembered for long
const SIDEWAYS = LEFT | RIGHT;
const NOT_BEGUN = { taps: 0, lastCursor: -1, lastPush: RELEASED, expected: null, framesWaited: 0 };

/** @typedef {{box: Box, answer: number, confirms: boolean}} Aim  What a click would do. */

/**
 * @typedef {object} Goal
 * @property {number} serial
 * @property {number} answer
 * @property {boolean} confirms
 * @property {number} taps
 * @property {number} lastCursor  Where the cursor was when the latest tap began.
 * @property {number} lastPush
 * @property {number | null} expected  Where that tap should have taken it.
 * @property {number} framesWaited
 */

export class Steerer {
  /** @type {Goal | null} */
  #goal = null;
  /** @type {number[]} */
  #queued = [];
  #typed = { serial: -1, number: 0, frame: 0 };
  #triggerIsSpent = false;
  #machine;

  /** @param {Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /**
   * What a click on the picture would choose. A hole takes two clicks: one moves the peg, and
   * one on the peg or on the game's message confirms it.
   * @param {number} x
   * @param {number} y
   * @returns {Aim | null}
   */
  aim(x, y) {
    const choices = this.#choices();
    if (!choices) return null;
    if (choices.kind === PEG && holds(choices.message, x, y)) {
      return { box: choices.message, answer: this.heading(choices), confirms: true };
    }
    const answer = choices.at(x, y);
    if (answer < 0) return null;
    return { box: choices.boxes[answer], answer, confirms: this.#confirms(choices, answer) };
  }

  /**
   * Chooses what is there. While there is nothing to choose, a click is the trigger.
   * @param {number} x
   * @param {number} y
   */
  click(x, y) {
    const aim = this.aim(x, y);
    if (aim) this.headFor(aim.answer, aim.confirms);
    else if (!this.#choices()) this.#tap(FIRE);
  }

  /**
   * Does what a click on an answer does.
   * @param {number} answer
   */
  choose(answer) {
    const choices = this.#choices();
    if (choices) this.headFor(answer, this.#confirms(choices, answer));
    else this.#tap(FIRE);
  }

  /**
   * Taps the stick up or down, for a wheel or a second button. Up moves a live peg on.
   * @param {number} direction
   */
  push(direction) {
    const choices = this.#choices();
    if (choices?.kind === PEG) this.headFor(this.heading(choices) + (direction === UP ? 1 : -1));
    else if (!this.#goal) this.#tap(direction);
  }

  /**
   * Moves the peg by a number as it is typed, or points at the card or item with that number.
   * @param {number} digit
   * @returns {boolean} Whether the game has a use for digits now.
   */
  digit(digit) {
    const [choices, { frame }, typed] = [this.#choices(), this.#machine, this.#typed];
    if (!choices) return false;
    const lowest = choices.kind === PEG ? 0 : 1;
    const goesOn = typed.serial === choices.serial && frame - typed.frame < NUMBER_FRAMES;
    const longer = 10 * typed.number + digit;
    const number = goesOn && longer - lowest < choices.boxes.length ? longer : digit;
    this.#typed = { serial: choices.serial, number, frame };
    this.headFor(number - lowest);
    return true;
  }

  /**
   * Sends the cursor to an answer, and perhaps presses the trigger there.
   * @param {number} answer
   */
  headFor(answer, confirms = false) {
    const choices = this.#choices();
    if (!choices?.boxes[answer]) return;
    const { serial } = choices;
    if (this.#goal?.serial === serial) {
      Object.assign(this.#goal, { answer, confirms });
    } else if (answer !== choices.cursor) {
      this.#goal = { serial, answer, confirms, ...NOT_BEGUN };
    } else if (confirms) {
      this.#tap(FIRE); // Only once: a new peg is deaf to a stray press.
    }
  }

  /**
   * Where the cursor is, or is on its way to.
   * @param {Choices} choices
   */
  heading(choices) {
    return this.#goal?.serial === choices.serial ? this.#goal.answer : choices.cursor;
  }

  /**
   * The input for the next frame. The player's own stick takes over, and the trigger waits until
   * the cursor has arrived.
   * @param {number} held
   */
  nextInput(held) {
    if (held & STICK) [this.#goal, this.#queued] = [null, []];
    const firing = Boolean(held & FIRE);
    if (this.#goal && firing && !this.#triggerIsSpent) this.#goal.confirms = true;
    this.#triggerIsSpent = firing && (this.#triggerIsSpent || Boolean(this.#goal));
    const ours = this.#queued.shift() ?? (this.#goal && this.#pursue(this.#goal));
    return ours === null && !this.#triggerIsSpent ? held : (held & ~FIRE) | (ours ?? RELEASED);
  }

  /** The waiting prompt, if it has anything to steer to. */
  #choices() {
    const choices = this.#machine.choices();
    return choices?.boxes.length ? choices : null;
  }

  /**
   * @param {Choices} choices
   * @param {number} answer
   */
  #confirms(choices, answer) {
    return choices.kind !== PEG || answer === this.heading(choices);
  }

  /** @param {number} input */
  #tap(input) {
    if (this.#queued.length >= MOST_QUEUED) return;
    this.#queued.push(...Array(TAP_FRAMES).fill(input), ...Array(TAP_FRAMES).fill(RELEASED));
  }

  /**
   * Taps, lets go, and sees where the cursor went before tapping again.
   * @param {Goal} goal
   */
  #pursue(goal) {
    const choices = this.#choices();
    const arrived = choices?.cursor === goal.answer;
    if (choices?.serial !== goal.serial || goal.taps >= MOST_TAPS) {
      this.#goal = null;
      return RELEASED;
    }
    if (choices.cursor === goal.lastCursor && goal.framesWaited++ < PATIENCE) return RELEASED;
    if (arrived && !goal.confirms) {
      this.#goal = null;
      return RELEASED;
    }
    goal.taps++;
    [goal.lastCursor, goal.framesWaited] = [arrived ? -1 : choices.cursor, 0];
    this.#queued.push(RELEASED);
    return arrived ? FIRE : nextPush(goal, choices);
  }
}

/**
 * A peg that the player has tapped round a corner keeps its way until the stick turns.
 * @param {Goal} goal
 * @param {Choices} choices
 */
function nextPush(goal, { kind, cursor, onwards, back }) {
  const hasStrayed = kind === PEG && cursor !== (goal.expected ?? cursor);
  if (hasStrayed && goal.lastPush & SIDEWAYS) {
    [goal.lastPush, goal.expected] = [goal.lastPush ^ SIDEWAYS, null];
  } else if (goal.answer > cursor) {
    [goal.lastPush, goal.expected] = [onwards, cursor + 1];
  } else {
    [goal.lastPush, goal.expected] = [back, cursor - 1];
  }
  return goal.lastPush;
}
