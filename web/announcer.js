/** Tells screen readers what is new on the Atari's screen: words, cards and the cursor's place. */

/** @import { Choices } from "#web/choices.js" */
/** @import { Machine } from "#web/machine.js" */
/** @import { Screen } from "#web/screen.js" */

import { cardName } from "#web/choices.js";
import { element, make } from "#web/dom.js";

const LOOK_FRAMES = 10; // what lasts from one look to the next is settled, and worth saying
const KEPT = 80;

export class Announcer {
  #log = element("announcements");
  #lastFrame = -Infinity;
  #seen = "";
  /** @type {string[]} */
  #said = [];
  /** @type {string[]} */
  #cards = [];
  #serial = -1;

  /** @param {Machine} machine */
  look(machine) {
    if (Math.abs(machine.frame - this.#lastFrame) < LOOK_FRAMES) return;
    this.#lastFrame = machine.frame;
    const [screen, choices] = [machine.screen(), machine.choices()];
    const lines = screen.rows.map((_, row) => words(screen.text(row)));
    // Cards are named when the game stops for the player, not one by one as they are dealt.
    if (machine.isInGame && screen.byte("waiting")) this.#cards = cardsInView(screen);
    const facts = [...this.#cards, ...lines, cursor(choices)];
    const isSettled = facts.join() === this.#seen;
    this.#seen = facts.join();
    if (!isSettled) return;

    // A new prompt says its lines again, even if they are those of the last.
    const isNewPrompt = choices && choices.serial !== this.#serial;
    const again = isNewPrompt ? lines.slice(screen.prompts.message_row) : [];
    const news = facts.filter(
      (fact) => fact && (again.includes(fact) || !this.#said.includes(fact)),
    );
    [this.#said, this.#serial] = [facts, choices?.serial ?? this.#serial];
    this.#log.append(...news.map((fact) => make("p", {}, fact)));
    while (this.#log.childElementCount > KEPT) this.#log.firstElementChild?.remove();
  }
}

/**
 * A row less its rules, arrows and padding, which a voice would spell out.
 * @param {string} text
 */
function words(text) {
  return text.replace(/[^!-~♣♦♥♠]+/g, " ").trim();
}

/** @param {Screen} screen */
function cardsInView(screen) {
  const slots = [...Array(screen.prompts.slot_count).keys()];
  return slots.flatMap((slot) => cardName(screen.byte("slots", slot)) ?? []);
}

/** @param {Choices | null} choices */
function cursor(choices) {
  return choices?.boxes.length ? `On ${words(choices.name(choices.cursor))}` : "";
}
