/** The keyboard. Each key has one role, and those that have none here type on the Atari. */

/** @import { Controls } from "#web/play.js" */

import { contents } from "#web/data.js";
import { DOWN, FIRE, LEFT, RELEASED, RIGHT, UP, keyInput } from "#web/input.js";

const HELD = new Map([
  ["ArrowUp", UP],
  ["ArrowDown", DOWN],
  ["ArrowLeft", LEFT],
  ["ArrowRight", RIGHT],
  [" ", FIRE],
  ["Enter", FIRE],
]);
const CHARACTERS = new Map([
  ["Enter", "\n"],
  ["Backspace", "\b"],
]);
const FAST_FORWARD = "F9";

/** @param {Controls} controls */
export function listenToKeyboard(controls) {
  const commands = new Map([
    ["Escape", controls.pause],
    ["Pause", controls.pause],
    ["F1", controls.pause],
    ["F10", controls.toggleMute],
    [FAST_FORWARD, () => controls.hurry(FAST_FORWARD, true)],
  ]);

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const session = controls.liveSession();
    const isForButton = target instanceof HTMLButtonElement && HELD.get(key) === FIRE;
    if (!session || isForButton || event.ctrlKey || event.altKey || event.metaKey) return;

    const code = contents.keys[CHARACTERS.get(key) ?? key.toUpperCase()];
    // Outside a game, as at BASIC's prompt, Space and Enter are for typing.
    const held = code === undefined || session.machine.isInGame ? HELD.get(key) : undefined;
    if (!commands.has(key) && held === undefined && code === undefined) return;
    event.preventDefault();
    if (event.repeat) return;
    if (commands.has(key)) commands.get(key)?.();
    else if (held) controls.switches.set(key, held);
    else if (!/^\d$/.test(key) || !session.steerer.digit(Number(key))) {
      controls.switches.tap(keyInput(code));
    }
  });

  addEventListener("keyup", ({ key }) => {
    controls.switches.set(key, RELEASED);
    controls.hurry(key, false);
  });
}
