// Talking to the server, for a screen whose whole state is in the page's address.

const ANSWER_WITHIN_MS = 60_000;
const SERVER_IS_SILENT = "The dashboard has not answered. Check that it is running, and try again.";

/** @typedef {{ id?: number, fault?: string }} Reply */

export class Exchange {
  /**
   * @param {(request: object) => number} send Gives the request's id.
   * @param {(fault: string) => void} onSilence
   */
  constructor(send, onSilence) {
    this.send = send;
    this.onSilence = onSilence;
    this.page = location.pathname;
    /** @type {number | null} The request that the server has yet to answer. */
    this.awaited = null;
    /** @type {string | null} The address of what is on show. */
    this.shown = null;
    this.timer = 0;
  }

  /**
   * It takes the place of any request that is still awaited.
   * @param {object} request
   */
  ask(request) {
    this.stopWaiting();
    this.awaited = this.send(request);
    this.timer = setTimeout(() => {
      this.awaited = null;
      this.onSilence(SERVER_IS_SILENT);
    }, ANSWER_WITHIN_MS);
  }

  stopWaiting() {
    clearTimeout(this.timer);
    this.awaited = null;
  }

  /**
   * Whether to show what the server has sent: the awaited answer, or the sheet of an address that
   * the user has gone to. A page may also be drawn again for no reason, and for an older address.
   * @param {Reply} reply
   * @param {string} address Of the sheet that came with it.
   */
  accepts(reply, address) {
    const hasMoved = this.shown === null || location.search.slice(1) !== this.shown;
    if (reply.id === undefined ? !hasMoved : reply.id !== this.awaited) return false;
    this.stopWaiting();
    if (!reply.fault && location.pathname === this.page) {
      const url = new URL(location.href);
      url.search = address;
      history.replaceState(history.state, "", url);
    }
    this.shown = location.search.slice(1);
    return true;
  }
}
