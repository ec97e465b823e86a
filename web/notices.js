/** The page's own messages. Each stays until it is dismissed, and is not then repeated. */

import { element, make } from "#web/dom.js";

/** @type {Map<string, {text: string, notice: HTMLElement}>} */
const told = new Map();

/**
 * @param {string} text
 * @param {string} topic  A message replaces the last on its topic.
 */
export function notify(text, topic) {
  if (told.get(topic)?.text === text) return;
  withdraw(topic);
  const dismiss = make("button", { onclick: () => notice.remove() }, "OK");
  const notice = make("div", { className: "notice" }, make("p", {}, text), dismiss);
  told.set(topic, { text, notice });
  element("notices").append(notice);
}

/**
 * Takes back a message that is no longer true.
 * @param {string} topic
 */
export function withdraw(topic) {
  told.get(topic)?.notice.remove();
  told.delete(topic);
}
