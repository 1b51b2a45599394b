// The Play screen: one seat's view of a game with bots, and its review at the end.
import { candidateList } from "./candidates.js";
import { chooser } from "./chooser.js";
import { button, el, fill, withAttributes } from "./dom.js";
import { Exchange } from "./exchange.js";
import { boardKey, boardSection } from "./header.js";
import { tickBox } from "./menus.js";
import { MoveList } from "./moves.js";
import { EndingScreen } from "./play_ending.js";
import { Stage } from "./stage.js";
import { Transport } from "./transport.js";

/**
 * @typedef {import("./candidates.js").OfferedMove} OfferedMove
 * @typedef {{ candidate: OfferedMove, text: string }} Caution Of a move that was not made yet.
 *
 * @typedef {object} PlaySheet
 * @property {string} address
 * @property {number} seat
 * @property {string[]} facts
 * @property {import("./arranging.js").Table} table
 * @property {object[]} frames
 * @property {{ move: number[] }[]} choices
 * @property {string[]} news The last round's moves.
 * @property {boolean} canTakeBack
 * @property {boolean} isOver
 * @property {boolean} warns
 * @property {OfferedMove[]} hint
 * @property {Caution | null} warning
 * @property {import("./play_ending.js").PlayResult | null} ending
 * @property {string | null} reviewAddress Of the original.
 */

export class PlayScreen {
  /**
   * @param {PlaySheet} sheet
   * @param {(request: object) => number} send
   */
  constructor(sheet, send) {
    this.sheet = sheet;
    this.exchange = new Exchange(send, (fault) => this.refuse(fault));
    this.fault = withAttributes(el("p.fault.sentence"), { role: "alert" });
    this.pad = withAttributes(el("div.entry-pad"), { "aria-live": "polite" });
    this.stage = new Stage(sheet.table, sheet.frames, { onlooker: /** @type {any} */ (sheet.seat) });
    this.transport = new Transport(this.stage);
    this.table = this.layOut();
    this.element = el("div");
    /** @type {EndingScreen | null} */
    this.ended = null;
  }

  get keys() {
    return (this.ended ? this.ended.review : this.transport)?.keys;
  }

  /** @param {{ sheet: PlaySheet, reply: import("./exchange.js").Reply }} news */
  update({ sheet, reply }) {
    if (!this.exchange.accepts(reply, sheet.address)) return;
    this.sheet = sheet;
    this.transport.pause();
    this.ended?.close();
    this.ended = sheet.ending && new EndingScreen(sheet.ending, this.endControls());
    const shown = this.ended?.element ?? this.table;
    if (this.element.firstChild !== shown) fill(this.element, shown);
    if (this.ended) this.ended.summary.scrollIntoView({ block: "center" });
    else this.drawTable();
    this.refuse(reply.fault);
    if (sheet.isOver && !sheet.ending && !reply.fault) this.ask("AskReview");
  }

  stopWaiting() {
    this.exchange.stopWaiting();
    this.ended?.close();
  }

  /** @param {string | undefined} fault */
  refuse(fault) {
    this.pad.inert = false;
    fill(this.fault, fault);
  }

  /**
   * One request at a time, since each rests on the game as it is on show.
   * @param {string} type
   * @param {object} fields
   */
  ask(type, fields = {}) {
    if (this.exchange.awaited !== null) return;
    this.exchange.ask({ type, address: this.sheet.address, ...fields });
    this.pad.inert = true;
  }

  /**
   * Whether a sheet is for the same seat at the same table.
   * @param {PlaySheet} sheet
   */
  canShow(sheet) {
    /** @param {PlaySheet} one */
    const start = ({ seat, facts, table }) => JSON.stringify([seat, facts, table.players]);
    return start(sheet) === start(this.sheet);
  }

  layOut() {
    const { stage, transport } = this;
    const { table, seat, facts } = this.sheet;
    /** @param {number} turn */
    const jump = (turn) => transport.jump(turn);
    const heading = el("h1", `You are ${table.players[seat]}`);
    const title = el("div.title", heading, el("p", facts.join(" · ")));
    const task = el("section.panel.task", this.pad);
    return el(
      "div.screen.play",
      el("header", title, el("div.actions", this.waysOut())),
      el("div.main", boardSection(stage, transport), boardKey(stage)),
      el("div.side", stage.details, task, new MoveList(stage, jump).element),
    );
  }

  drawTable() {
    const { table, frames, warning } = this.sheet;
    this.stage.set({ table, frames, turn: frames.length - 1 });
    this.offer(warning ? this.warningOf(warning) : this.question());
  }

  /** @param {unknown[]} content */
  offer(content) {
    fill(this.pad, this.fault, content);
  }

  question() {
    const { stage } = this;
    const { frames, choices, news, hint, warns, isOver } = this.sheet;
    const lastRound = news.length > 0 && el("ul.news", news.map((text) => el("li", text)));
    if (isOver) return [lastRound, el("p.waiting", "The game is over. Reviewing it…")];
    /** @param {{ move: number[] }} choice */
    const make = ({ move }) => this.ask("MakeMove", { move });
    return [
      lastRound,
      el("h2.your-move", `Turn ${frames.length}: your move`),
      hint.length > 0 && candidateList(stage, hint, make),
      chooser(stage, choices, make),
      el(
        "div.actions",
        hint.length === 0 && button(".action", () => this.ask("AskHint"), "Hint"),
        this.takeBackButton(),
        tickBox("Warn me before a bad move", warns, (on) => this.ask("SetWarning", { warns: on })),
      ),
    ];
  }

  /** @param {Caution} warning */
  warningOf({ candidate: { move, name, meaning }, text }) {
    return [
      el("h2", `${name}: are you sure?`),
      el("div.finding.inaccuracy", el("p", text), el("p", meaning)),
      el(
        "div.actions",
        button(".action.primary", () => this.offer(this.question()), "Choose another"),
        button(".action", () => this.ask("AskHint"), "Hint"),
        button(".action", () => this.ask("MakeMove", { move, insists: true }), "Make it anyway"),
      ),
    ];
  }

  takeBackButton() {
    const takeBack = button(".action", () => this.ask("TakeBack"), "Take back");
    takeBack.disabled = !this.sheet.canTakeBack;
    return takeBack;
  }

  waysOut() {
    const { reviewAddress } = this.sheet;
    /** @type {(text: string, href: string) => HTMLElement} */
    const link = (text, href) => withAttributes(el("a.link", text), { href });
    return [reviewAddress && link("The original's review", reviewAddress), link("New deal", "play")];
  }

  endControls() {
    const again = button(".action", () => this.ask("StartAgain"), "Play it again");
    return [el("div.actions", again, this.takeBackButton(), this.waysOut()), this.fault];
  }
}
