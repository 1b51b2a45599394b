// The team's own word on the turn on show: its comments, and its correction of the reading.
import { button, el, fill, withAttributes } from "./dom.js";
import { UnsentComments } from "./unsent.js";

/**
 * @typedef {{ turn: number, text: string }} TurnText
 * @typedef {{ correction: unknown, text: string, isOurs: boolean }} Alternative
 * @typedef {{ id?: number, fault?: string, readings?: Alternative[] }} Answer
 * @typedef {{ gameId: string, teamComments: TurnText[], answer: Answer, readOnly: boolean, canCorrect: boolean }} News
 * @typedef {{ type: string, turn: number, [field: string]: unknown }} TeamRequest
 */

const WAITING_WORDS = new Map([
  ["AskReadings", "Listing the readings…"],
  ["Correct", "Reading the game again…"],
]);

export class TeamPanel {
  /**
   * @param {{ teamComments?: TurnText[], corrections?: TurnText[] }} game
   * @param {((request: TeamRequest) => number) | null} send Null in a report.
   * @param {(turn: number) => void} showTurn
   */
  constructor(game, send, showTurn) {
    this.send = send;
    this.showTurn = showTurn;
    this.comments = game.teamComments ?? [];
    this.corrections = game.corrections ?? [];
    this.canChange = false;
    this.canCorrect = false;
    /** @type {number | null} */
    this.turn = null;
    /** @type {UnsentComments | null} Null in a report. */
    this.unsent = null;
    /** @type {HTMLTextAreaElement} */
    this.box = withAttributes(el("textarea"), { rows: 3 });
    this.box.addEventListener("input", () => {
      if (this.turn !== null) this.unsent?.set(this.turn, this.box.value);
    });
    /** @type {Alternative[] | null} */
    this.readings = null;
    /** @type {(TeamRequest & { id: number }) | null} */
    this.asked = null;
    /** @type {string | undefined} */
    this.fault = undefined;
    this.element = withAttributes(el("section.panel.team-word"), { "aria-label": "The team's word" });
    this.element.hidden = true;
  }

  /**
   * @param {News} news
   * @returns {boolean} Whether its answer is to a request of this panel's.
   */
  update({ gameId, teamComments, answer, readOnly, canCorrect }) {
    this.unsent = new UnsentComments(gameId);
    this.comments = teamComments;
    this.canChange = !readOnly;
    this.canCorrect = canCorrect;
    const { asked } = this;
    if (asked && asked.id === answer.id) {
      this.asked = null;
      this.fault = answer.fault;
      if (asked.type === "CommentOn" && !answer.fault) this.unsent.delete(asked.turn);
      if (asked.turn === this.turn) this.readings = answer.readings ?? null;
    }
    this.draw();
    return asked?.id === answer.id;
  }

  /** @param {number | null} turn Null in a line, whose moves the team did not make. */
  show(turn) {
    if (turn === this.turn) return;
    this.turn = turn;
    this.readings = null;
    this.fault = undefined;
    this.draw();
  }

  draw() {
    const { turn, box } = this;
    const wasTyping = box.matches(":focus");
    fill(this.element, turn !== null && [this.said(turn), this.task(turn), this.elsewhere(turn)]);
    this.element.hidden = !this.element.hasChildNodes();
    if (wasTyping) box.focus();
  }

  /** @param {number} turn */
  said(turn) {
    /** @type {(words: string, request: TeamRequest) => unknown} */
    const undo = (words, request) => this.canChange && button(".link", () => this.ask(request), words);
    /** @param {TurnText} said */
    const isHere = (said) => said.turn === turn;
    return [
      this.corrections.filter(isHere).map(({ text }) => {
        const takeBack = undo("Take back", { type: "Correct", turn, correction: null });
        return el("div.said.correction", el("p", `The team says that this was ${text}.`), takeBack);
      }),
      this.comments.filter(isHere).map(({ text }) => {
        const remove = undo("Delete", { type: "Uncomment", turn, text });
        return el("div.said.comment", el("p", text), remove);
      }),
    ];
  }

  /** @param {number} turn */
  task(turn) {
    if (!this.canChange) return null;
    const waiting = this.asked && WAITING_WORDS.get(this.asked.type);
    if (waiting) return el("p.muted", waiting);
    if (this.readings) return this.readingChooser(turn, this.readings);
    const typed = this.unsent?.get(turn) ?? null;
    const fault = this.fault && el("p.fault.sentence", this.fault);
    const askReadings = () => this.ask({ type: "AskReadings", turn });
    const buttons = el(
      "div.actions",
      typed === null && button(".action", () => this.startComment(turn), "Comment"),
      this.canCorrect && turn > 0 && button(".action", askReadings, "Correct the reading"),
    );
    return [fault, typed !== null && this.commentForm(turn, typed), buttons];
  }

  /**
   * @param {number} turn
   * @param {Alternative[]} readings
   */
  readingChooser(turn, readings) {
    /** @param {Alternative} reading */
    const choice = ({ correction, text, isOurs }) =>
      button(
        ".action.reading",
        () => this.ask({ type: "Correct", turn, correction }),
        text,
        isOurs && el("small", " The review's own reading."),
      );
    const cancel = () => {
      this.readings = null;
      this.draw();
    };
    return [
      el("h3", "What did this move mean?"),
      readings.map(choice),
      el("div.actions", button(".link", cancel, "Cancel")),
    ];
  }

  /** @param {number} turn */
  startComment(turn) {
    this.unsent?.set(turn, "");
    this.draw();
    this.box.focus();
  }

  /**
   * @param {number} turn
   * @param {string} typed
   */
  commentForm(turn, typed) {
    const box = withAttributes(this.box, { "aria-label": `Comment on turn ${turn}` });
    box.value = typed;
    const save = () => this.ask({ type: "CommentOn", turn, text: box.value });
    const cancel = () => {
      this.unsent?.delete(turn);
      this.fault = undefined;
      this.draw();
    };
    const buttons = [button(".action", save, "Save comment"), button(".link", cancel, "Cancel")];
    return [box, el("div.actions", buttons)];
  }

  /** @param {number} turn */
  elsewhere(turn) {
    const turns = new Set([...this.comments, ...this.corrections].map((said) => said.turn));
    turns.delete(turn);
    const links = [...turns]
      .sort((a, b) => a - b)
      .map((other) => button(".link", () => this.showTurn(other), `turn ${other}`));
    return links.length > 0 && el("div.actions", el("small", "The team's word on"), links);
  }

  /** @param {TeamRequest} request */
  ask(request) {
    this.asked = this.send && { ...request, id: this.send(request) };
    this.draw();
  }
}
