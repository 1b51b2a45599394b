// The best games that other teams played on this deal. They are fetched only when asked for.
import { button, el, fill, withAttributes } from "./dom.js";

/**
 * @typedef {object} ListedGame
 * @property {number} score
 * @property {string} players
 * @property {string} facts
 * @property {string[]} tags
 * @property {string} parting
 * @property {string | null} key
 */

/**
 * @typedef {object} SameDealNews
 * @property {ListedGame[] | null} sameDeal Null for a game without one of the site's seeds.
 * @property {{ id?: number, fault?: string, remark?: string }} answer
 * @property {boolean} readOnly
 */

export class SameDeal {
  /**
   * @param {(request: { type: string }) => number} send
   * @param {(key: string) => void} openLine
   */
  constructor(send, openLine) {
    this.send = send;
    this.openLine = openLine;
    /** @type {ListedGame[]} */
    this.games = [];
    this.canFetch = false;
    /** @type {number | null} The id of the request that is under way. */
    this.asked = null;
    this.remark = "";
    const label = { "aria-label": "The same deal, by others" };
    this.element = withAttributes(el("section.panel.same-deal"), label);
    this.element.hidden = true;
  }

  /**
   * @param {SameDealNews} news
   * @returns {boolean} Whether its answer is to this panel's request.
   */
  update({ sameDeal, answer, readOnly }) {
    const isOurs = this.asked === answer.id;
    if (isOurs) this.remark = answer.fault ?? answer.remark ?? "";
    // A later request may take the place of ours, which then gets no answer.
    if (this.asked !== null && (answer.id ?? 0) >= this.asked) this.asked = null;
    this.games = sameDeal ?? [];
    this.canFetch = Boolean(sameDeal) && !readOnly;
    this.draw();
    return isOurs;
  }

  draw() {
    const { games } = this;
    this.element.hidden = !this.canFetch && games.length === 0;
    const ask = () => {
      this.asked = this.send({ type: "FetchOthers" });
      this.remark = "";
      this.draw();
    };
    const fetching =
      games.length > 0 ? button(".link", ask, "Fetch again") : button(".action", ask, "Fetch the best games");
    const action = this.asked === null ? fetching : el("span.muted", "Asking the site…");
    fill(
      this.element,
      el("div.tags", el("h2", "The same deal, by others"), this.canFetch && action),
      games.length > 0 && el("div.other-games", games.map((game) => this.row(game))),
      this.remark && withAttributes(el("p.sentence", this.remark), { role: "status" }),
    );
  }

  /** @param {ListedGame} game */
  row({ score, players, facts, tags, parting, key }) {
    const parts = [
      el("b.their-score", String(score)),
      el("span.tags", el("b", players), tags.map((tag) => el("span.pill", tag))),
      el("span", parting, key && el("span.link", " Step through it")),
      el("small", facts),
    ];
    return key ? button(".other-game", () => this.openLine(key), parts) : el("div.other-game", parts);
  }
}
