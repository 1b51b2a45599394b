// The clues that the mover could have given on a turn, each with what it would have meant.
import { button, el, fill, withAttributes } from "./dom.js";
import { lossFigure } from "./losses.js";

/**
 * @typedef {object} ClueOnOffer
 * @property {unknown} move
 * @property {string} name
 * @property {number[]} cards
 * @property {string} verdict
 * @property {string} meaning
 * @property {string} gains
 * @property {string} flaws
 * @property {boolean} wasGiven
 * @property {import("./losses.js").Loss | null} loss
 */

export class OtherClues {
  /**
   * @param {(request: { type: string, turn: number }) => number} send
   * @param {(turn: number, move: unknown) => void} showClue
   */
  constructor(send, showClue) {
    this.send = send;
    this.showClue = showClue;
    /** @type {{ id: number, turn: number, mover: string } | null} What is listed, or awaited. */
    this.asked = null;
    /** @type {ClueOnOffer[] | undefined} */
    this.clues = undefined;
    this.element = withAttributes(el("section.panel.other-clues"), { "aria-label": "Other clues" });
    this.element.hidden = true;
  }

  /**
   * @param {number} turn
   * @param {string} mover
   */
  open(turn, mover) {
    this.asked = { id: this.send({ type: "AskClues", turn }), turn, mover };
    this.clues = undefined;
    this.draw();
  }

  close() {
    this.asked = null;
    this.draw();
  }

  /** @param {{ id?: number, fault?: string, clues?: ClueOnOffer[] }} answer */
  update(answer) {
    if (!this.asked || this.asked.id !== answer.id || this.clues) return;
    if (answer.fault) this.asked = null;
    this.clues = answer.clues;
    this.draw();
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number | null} turn The move on show, or that the line on show leaves the game at. */
  keepTo(turn) {
    if (this.asked && this.asked.turn !== turn) this.close();
  }

  /** @param {HTMLElement | null} row That of the clue on the board, if one is. */
  markShown(row) {
    for (const other of this.element.querySelectorAll(".offer")) {
      other.setAttribute("aria-pressed", String(other === row));
    }
  }

  draw() {
    const { asked, clues } = this;
    this.element.hidden = !asked;
    if (!asked) return;
    const title = el("h2", el("small", `Turn ${asked.turn}`), `${asked.mover}'s clues`);
    const close = button(".link", () => this.close(), "Close");
    const rows = clues?.map((clue) => this.row(asked.turn, clue));
    const nothing = rows ? "No clue could be given." : "Reading each clue…";
    const list = rows?.length ? el("div.offers", rows) : el("p.muted", nothing);
    fill(this.element, el("div.tags", title, close), list);
  }

  /**
   * @param {number} turn
   * @param {ClueOnOffer} clue
   */
  row(turn, clue) {
    const show = () => {
      this.markShown(row);
      this.showClue(turn, clue.move);
    };
    const verdict = el(`span.pill.${clue.verdict}`, clue.verdict);
    const given = clue.wasGiven && el("small", "the clue given");
    /** @type {HTMLElement} */
    const row = button(
      ".offer",
      show,
      el("span.tags", el("b", clue.name), verdict, given, clue.loss && lossFigure(clue.loss)),
      el("span", [clue.meaning, clue.gains].join(" ")),
      clue.flaws && el(`span.flaws.${clue.verdict}`, clue.flaws),
    );
    return row;
  }
}
