// The end of a game with bots: its figures beside the original's, and the review of each.
import { el, fill, switcher } from "./dom.js";
import { ReviewScreen } from "./review.js";
import { unpack } from "./wire.js";

const GAME_TITLES = ["Your game", "The original"];

/**
 * @typedef {object} PlayResult
 * @property {string} headline
 * @property {string | null} parting Where it first went another way than the original.
 * @property {number} turn At which the reviews open.
 * @property {string[][]} rows A label, and a figure for each game.
 * @property {string[]} reviews Packed: this game's, and the original's if there is one.
 */

export class EndingScreen {
  /**
   * @param {PlayResult} ending
   * @param {unknown[]} controls
   */
  constructor(ending, controls) {
    const { headline, parting, rows, reviews } = ending;
    this.ending = ending;
    /** @type {ReviewScreen | null} */
    this.review = null;
    this.holder = el("div");
    const titles = GAME_TITLES.slice(0, reviews.length);
    const head = el("tr", el("td"), titles.map((title) => el("th", title)));
    const figures = rows.map(([label, ...values]) =>
      el("tr", el("th", label), values.map((value) => el("td", value))),
    );
    const options = titles.map((title, index) => [title, index]);
    this.summary = el(
      "section.panel.result",
      el("div", el("h1", headline), parting && el("p", parting), controls),
      el("table.options", reviews.length > 1 && head, figures),
    );
    /** @param {number} index */
    const open = (index) => this.open(index);
    const chooseGame = reviews.length > 1 && el("div.views", switcher("Review of", options, open));
    this.element = el("div.ended", this.summary, chooseGame, this.holder);
    this.open(0);
  }

  /**
   * The other game opens at the same turn.
   * @param {number} index
   */
  async open(index) {
    const game = await unpack(this.ending.reviews[index]);
    const place = { turn: this.review?.stage.turn ?? this.ending.turn, line: null, seat: null };
    this.close();
    this.review = new ReviewScreen(game, { place, onPlace: () => {} });
    fill(this.holder, this.review.element);
    this.review.stage.set(); // lists can scroll to the turn only once they are in the page
  }

  close() {
    this.review?.transport.pause();
  }
}
