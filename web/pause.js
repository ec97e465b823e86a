/** The pause menu. */

/** @import { Session } from "#web/session.js" */

import { download, element } from "#web/dom.js";

export class PauseMenu {
  #dialog = /** @type {HTMLDialogElement} */ (element("menu"));
  /** @type {Session | null} */
  #session = null;
  #reopen;

  /** @param {(game: string, afresh: boolean) => void} reopen */
  constructor(reopen) {
    this.#reopen = reopen;
    element("resume").onclick = () => this.resume();
    element("download").onclick = () => this.#download();
    element("afresh").onclick = () => this.#ask(true);
    element("keep").onclick = () => this.#ask(false);
    element("give-up").onclick = () => this.#session && reopen(this.#session.game, true);
    this.#dialog.addEventListener("cancel", () => this.resume());
    // A browser may close it on Esc with no warning.
    this.#dialog.addEventListener("close", () => this.isOpen || this.resume());
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {Session} session */
  open(session) {
    this.#session = session;
    element("other-tab").hidden = !session.isInAnotherTab;
    element("old-disk").hidden = !session.hasOldDisk;
    element("recording-full").hidden = !session.recorder.isFull;
    if (!this.isOpen) this.#dialog.showModal();
    this.#ask(false);
  }

  /** Goes back to the game; from its save, if another tab has played on. */
  resume() {
    const session = this.#session;
    this.close();
    if (session?.isInAnotherTab) this.#reopen(session.game, false);
    else if (session) element("picture").focus();
  }

  close() {
    this.#session = null;
    this.#dialog.close();
  }

  /** @param {boolean} isAsking  Whether to ask before starting afresh, in place of the menu. */
  #ask(isAsking) {
    element("menu-items").hidden = isAsking;
    element("menu-question").hidden = !isAsking;
    element(isAsking ? "keep" : "resume").focus();
  }

  #download() {
    if (!this.#session) return;
    const day = new Date().toISOString().slice(0, 10);
    download(`${this.#session.game}-${day}.rec`, this.#session.recorder.text());
  }
}
