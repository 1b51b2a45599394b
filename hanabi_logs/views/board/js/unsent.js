// Comments that are being typed. The tab keeps them, through a new review, a reload or another page.

export class UnsentComments {
  /** @param {string} gameId */
  constructor(gameId) {
    this.prefix = `hanabi-logs.comment.${gameId}`;
  }

  /**
   * @param {number} turn
   * @returns {string | null} Null if none has been started there.
   */
  get(turn) {
    return sessionStorage.getItem(`${this.prefix}.${turn}`);
  }

  /**
   * @param {number} turn
   * @param {string} text
   */
  set(turn, text) {
    sessionStorage.setItem(`${this.prefix}.${turn}`, text);
  }

  /** @param {number} turn */
  delete(turn) {
    sessionStorage.removeItem(`${this.prefix}.${turn}`);
  }
}
