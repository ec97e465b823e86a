/** Starts the page. The address says which screen is shown: `#cribbage`, `#whist` or neither. */

import { unpack } from "#web/bytes.js";
import { contents } from "#web/data.js";
import { download, element, make } from "#web/dom.js";
import { notify, withdraw } from "#web/notices.js";
import { Player } from "#web/play.js";
import { SaveSlot } from "#web/saves.js";

const NO_WEBASSEMBLY = `The games need WebAssembly, which this browser lacks or has switched off. \
You can still download the disks, and play them in any Atari emulator.`;

const player = new Player();
const pageTitle = document.title;

async function showScreen() {
  const name = location.hash.slice(1);
  const game = Object.hasOwn(contents.games, name) ? contents.games[name] : null;
  [element("home").hidden, element("game").hidden] = [Boolean(game), !game];
  document.title = game?.title ?? pageTitle;
  element("title").textContent = document.title;
  if (!game) {
    player.close();
    for (const each of Object.keys(contents.games)) {
      element(`verb-${each}`).textContent = new SaveSlot(each).isEmpty ? "Play" : "Resume";
    }
    return;
  }
  try {
    await player.open(name);
  } catch (error) {
    const cannotCompile = !globalThis.WebAssembly || error instanceof WebAssembly.CompileError;
    withdraw("start"); // It is said again, even if it has been dismissed.
    notify(cannotCompile ? NO_WEBASSEMBLY : `The game could not start: ${error}`, "start");
    location.replace("#");
  }
}

function offerDisks() {
  const games = Object.entries(contents.games).map(([name, { disk }]) => [name, disk.image]);
  const disks = { ...Object.fromEntries(games), ...contents.other_disks };
  for (const [name, { packed }] of Object.entries(disks)) {
    const onclick = async () => download(`${name}.atr`, await unpack(packed));
    element("disks").append(make("button", { onclick, className: "choice" }, `${name}.atr`));
  }
}

/** A phone has its stick and trigger from the start, and anything else once it is touched. */
function offerTouchControls() {
  const { classList } = document.body;
  classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "touch") classList.add("touch");
  });
}

element("cannot-run").remove();
if (!globalThis.WebAssembly) notify(NO_WEBASSEMBLY, "start");
offerDisks();
offerTouchControls();
addEventListener("hashchange", showScreen);
showScreen();
