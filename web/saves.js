/**
 * One game's save, in localStorage. That writes at once and whole, even as the page closes.
 * docs/web.md has the format.
 */

/** @import { Disk, Setup } from "#web/data.js" */

import { checksum } from "#web/bytes.js";
import { notify, withdraw } from "#web/notices.js";

/**
 * @typedef {object} Save
 * @property {Disk} disk
 * @property {Setup} setup
 * @property {number} seed
 * @property {string} events  The recording's, so far.
 * @property {string} state  The whole machine, in base64.
 */

const TITLE = "atari-cards web save";
const FORMAT = 1;
const TOPIC = "saving";
const WAY_OUT = "You can play on, and download the game from the pause menu.";
const BLOCKED = `This browser is blocking storage, so the game cannot be saved. ${WAY_OUT}`;
const FULL = `This browser's storage is full, so your latest moves are not saved. ${WAY_OUT}`;
const NEWER = `A newer version of this page saved your game, and it is being left alone. \
This one will not be saved.`;
const SET_ASIDE = "Your saved game is damaged. It has been set aside, and this is a new one.";
const LEFT_ALONE = `Your saved game is damaged, and there is no room to set it aside. \
This one will not be saved.`;

/** @param {string} text */
function checksumOf(text) {
  return checksum(new TextEncoder().encode(text));
}

export class SaveSlot {
  /**
   * What this tab last read or wrote there. Anything else is another tab's.
   * @type {string | null}
   */
  #known = null;
  #mayWrite = true;
  #key;

  /** @param {string} game */
  constructor(game) {
    this.#key = `atari-cards/${game}`;
  }

  get isEmpty() {
    return this.#stored() === null;
  }

  /** Whether another tab has saved this game since this one did. */
  get isTaken() {
    return this.#mayWrite && ![null, this.#known].includes(this.#stored());
  }

  /**
   * The save, if there is one that can be used. The player is told of one that cannot.
   * @returns {Save | null}
   */
  read() {
    const text = (this.#known = this.#stored());
    if (text === null) return null;
    const [, format, sum, body] = text.match(`^${TITLE} (\\d+) ?(.*)\\n([^]*)`) ?? [];
    if (Number(format) === FORMAT && sum === checksumOf(body)) return JSON.parse(body);
    if (Number(format) > FORMAT) this.#leaveAlone(NEWER);
    else this.setAside();
    return null;
  }

  /** Moves what `read` found to a key of its own. */
  setAside() {
    const text = this.#known ?? "";
    try {
      localStorage.setItem(`${this.#key}/damaged-${checksumOf(text)}`, text);
      localStorage.removeItem(this.#key);
      notify(SET_ASIDE, `damage ${checksumOf(text)}`);
    } catch {
      this.#leaveAlone(LEFT_ALONE);
    }
  }

  /** @param {Save} save */
  write(save) {
    if (!this.#mayWrite || this.isTaken) return;
    const body = JSON.stringify({ ...save, time: Date.now() });
    const text = `${TITLE} ${FORMAT} ${checksumOf(body)}\n${body}`;
    try {
      localStorage.setItem(this.#key, text);
      this.#known = text;
      withdraw(TOPIC);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      notify(isFull ? FULL : BLOCKED, TOPIC);
    }
  }

  /** @param {string} why */
  #leaveAlone(why) {
    this.#mayWrite = false;
    notify(why, TOPIC);
  }

  #stored() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      notify(BLOCKED, TOPIC);
      return null;
    }
  }
}
