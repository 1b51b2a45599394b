// The review's screen: the game, its ledger, and lines that branch from it.
import { TeamPanel } from "./annotations.js";
import { bestMoves } from "./best_moves.js";
import { chooser } from "./chooser.js";
import { commentary, turnHeading } from "./commentary.js";
import { button, el, fill, withAttributes, withClasses } from "./dom.js";
import { downloadPage } from "./download.js";
import { Graph } from "./graph.js";
import { boardKey, boardSection, gameHeader, viewSwitches } from "./header.js";
import { Ledger } from "./ledger.js";
import { MoveList } from "./moves.js";
import { OtherClues } from "./other_clues.js";
import { playOnLinks } from "./play_on.js";
import { SameDeal } from "./same_deal.js";
import { Stage } from "./stage.js";
import { Transport } from "./transport.js";

const READABLE_PX = 150; // of an explanation; with less on the screen, the page scrolls to it

export class ReviewScreen {
  /** `send(request)` reaches the server, if there is one, and returns the request's id. */
  constructor(game, { place, send = null, onPlace }) {
    Object.assign(this, { game, send, onPlace });
    this.line = null; // the branch on the board, if any
    this.choosingAfter = null; // the turn whose next move is being picked
    this.asked = null; // the request for a line that the server has yet to answer
    this.reportAsked = null; // the id of such a request for the report
    this.fault = null; // why the last request failed, and the turn that was then on show
    const onlooker = game.table.players[place.seat] === undefined ? null : place.seat;
    this.stage = new Stage(game.table, game.frames, {
      onlooker,
      notes: game.notes,
      noteDifferences: game.noteDifferences,
    });
    this.transport = new Transport(this.stage);
    this.keys = { ...this.transport.keys, Escape: () => this.escape() };
    this.ledger = new Ledger(game, (picked) => this.showFinding(picked));
    this.graph = new Graph(game, (picked) => this.showTurn(picked));
    this.turnPanel = withAttributes(el("section.panel.turn"), { "aria-live": "polite" });
    this.teamPanel = new TeamPanel(game, send, (picked) => this.showTurn(picked));
    this.otherClues = new OtherClues(send, (turn, move) => this.tryMove(turn, move));
    this.sameDeal = new SameDeal(send, (key) => this.showOthers(key));
    this.siteLink = el("a.action", "Open on hanab.live ↗");
    withAttributes(this.siteLink, { target: "_blank", rel: "noopener noreferrer" });
    this.element = this.layOut();
    this.stage.onChange(() => this.draw());
    this.markDismissed(game.dismissed ?? []);
    if (place.line) this.openLine(place.line, place.turn);
    else this.stage.goTo(place.turn);
  }

  layOut() {
    const { game, stage } = this;
    const verdictAt = (turn) =>
      turn < this.branchTurn &&
      game.entries.find((entry) => entry.turn === turn && !this.dismissed.has(entry))?.verdict;
    const lossAt = (turn) =>
      turn < this.branchTurn &&
      ![...this.dismissed].some((entry) => entry.turn === turn) &&
      game.comments[turn].values?.loss;
    const saveReport = () => (this.reportAsked = this.send({ type: "SaveReport", ...this.place }));
    const moves = new MoveList(stage, (turn) => this.transport.jump(turn), verdictAt, lossAt);
    const board = boardSection(stage, this.transport, viewSwitches(stage));
    return el(
      "div.screen.review",
      gameHeader(game, this.siteLink, this.send && button(".action", saveReport, "HTML report")),
      el("div.main", board, this.graph.element, boardKey(stage)),
      el(
        "div.side",
        this.ledger.element,
        stage.details,
        this.turnPanel,
        this.otherClues.element,
        this.teamPanel.element,
        this.sameDeal.element,
        moves.element,
      ),
    );
  }

  /** The first turn that is not the game's own. */
  get branchTurn() {
    return this.line ? this.line.frames[0].turn : Infinity;
  }

  /** A turn's other moves would spell out any hand but the mover's. */
  mayListMoves(turn) {
    return [null, this.game.frames[turn - 1].toMove].includes(this.stage.onlooker);
  }

  /** The turn whose other clues may be listed. */
  get cluesTurn() {
    const { stage, game } = this;
    const turn = Math.min(Math.max(stage.turn, 1), this.branchTurn);
    const isSafe = this.mayListMoves(turn);
    return this.send && stage.hasBeliefs && turn < game.frames.length && isSafe ? turn : null;
  }

  get place() {
    return { turn: this.stage.turn, line: this.line?.key ?? null, seat: this.stage.onlooker };
  }

  /** Takes in the server's news: the dismissed findings, and the answer to a request. */
  update(news) {
    const { dismissed, answer, readOnly } = news;
    const isTeams = this.teamPanel.update(news);
    const isSameDeals = this.sameDeal.update(news);
    this.otherClues.update(answer);
    this.readOnly = readOnly;
    this.markDismissed(dismissed);
    const asked = this.asked?.id === answer.id && this.asked;
    if (asked && answer.line) return this.enterLine(answer.line, asked.place?.turn);
    if (asked) this.asked = null;
    if (answer.report && answer.id === this.reportAsked) {
      this.reportAsked = null;
      downloadPage(answer.report);
    }
    if (answer.fault && !isTeams && !isSameDeals) this.fault = { text: answer.fault, turn: this.stage.turn };
    this.stage.set();
  }

  markDismissed(dismissed) {
    const isDismissed = (e) =>
      dismissed.some(({ turn, kind }) => turn === e.turn && kind === e.kind);
    this.dismissed = new Set(this.game.entries.filter(isDismissed));
    this.ledger.draw(this.dismissed);
    this.graph.draw(this.dismissed);
  }

  draw() {
    const { stage, line } = this;
    if (stage.turn !== this.choosingAfter) this.choosingAfter = null;
    if (stage.turn !== this.fault?.turn) this.fault = null;
    const inGame = stage.turn < this.branchTurn;
    withClasses(this.element, { branched: !inGame });
    const fault = this.fault && el("p.fault.sentence", this.fault.text);
    fill(this.turnPanel, fault, line && this.lineBanner(inGame), this.turnWords(inGame));
    this.teamPanel.show(inGame && this.choosingAfter === null ? stage.turn : null);
    this.otherClues.keepTo(this.cluesTurn);
    this.ledger.show(inGame ? stage.turn : this.branchTurn);
    this.graph.show(Math.min(stage.turn, this.branchTurn), inGame);
    const { link } = line ?? this.game;
    this.siteLink.style.visibility = link ? "" : "hidden";
    if (link) {
      // The site numbers a position by the move to come.
      this.siteLink.href = `${link}#${stage.turn + 1}`;
      this.siteLink.textContent = `Open on ${this.siteLink.hostname} ↗`;
    }
    // A clue's reading rests on every card, so a seat is not shown it.
    const read = inGame ? this.game.comments[stage.turn].clue : stage.turn === this.branchTurn && line;
    const clue = stage.onlooker === null && read;
    if (clue) stage.highlight([clue.focus], "focus");
    if (clue) stage.highlight(clue.blindPlays ?? [], "blind");
    this.onPlace(this.asked?.place ?? this.place);
  }

  turnWords(inGame) {
    const { stage } = this;
    if (this.asked)
      return [el("p.waiting", "Working out the line…"), this.cancelButton(), this.bestMovesList()];
    if (this.choosingAfter !== null) return this.whatIfChooser();
    const after = Math.max(stage.turn - 1, 0);
    const choose = () => {
      this.choosingAfter = after;
      this.transport.jump(after);
    };
    const canTry = this.send && stage.seenFrames[after].choices?.length > 0;
    const { cluesTurn } = this;
    const listClues = () =>
      this.otherClues.open(cluesTurn, stage.table.players[stage.frames[after].toMove]);
    return [
      turnHeading(stage.frame),
      inGame ? commentary(this) : this.bestMovesList(),
      canTry &&
        el(
          "div.actions",
          button(".action", choose, "Try another move"),
          inGame && cluesTurn && button(".action", listClues, "What else could I have clued?"),
        ),
      inGame && this.data?.canPlayOn && playOnLinks(this.data.gameId, stage.turn, stage.table.players),
    ];
  }

  /** For the turn on show, or the one on which the line on show leaves the game. */
  bestMovesList() {
    const { stage, game } = this;
    const turn = Math.min(stage.turn, this.branchTurn);
    const values = game.comments[turn]?.values;
    if (!values) return null;
    const before = game.frames[turn - 1];
    return bestMoves(values, {
      turn,
      mover: game.table.players[before.toMove],
      isHidden: !this.mayListMoves(turn),
      tried: turn === this.branchTurn ? this.line.frames[0].last.move : null,
      choices: before.choices ?? [],
      onPick: ({ move, wasMade }) => {
        this.otherClues.markShown(null);
        if (wasMade) this.showTurn(turn);
        else this.tryMove(turn, move);
      },
    });
  }

  whatIfChooser() {
    const { frame, table } = this.stage;
    return [
      el(
        "h2",
        el("small", `Turn ${frame.turn + 1}`),
        `What if ${table.players[frame.toMove]} were to…`,
      ),
      chooser(this.stage, frame.choices ?? [], (choice) => this.askWhatIf(choice)),
      this.cancelButton(),
    ];
  }

  cancelButton() {
    return el(
      "div.actions",
      button(".link", () => this.escape(), "Cancel"),
    );
  }

  lineBanner(inGame) {
    const { title } = this.line;
    const text = inGame ? `It leaves the game on turn ${this.branchTurn}.` : this.line.text;
    const back = button(".action", () => this.leaveLine(), "Back to the game");
    return el("div.line-banner", el("div.tags", el("b", title), back), el("p", text));
  }

  askWhatIf(choice) {
    const made = this.stage.frames.slice(1, this.stage.turn + 1).map((frame) => frame.last.move);
    this.askForLine({ type: "WhatIf", moves: [...made, choice.move] });
  }

  tryMove(turn, move) {
    const made = this.game.frames.slice(1, turn).map((frame) => frame.last.move);
    this.askForLine({ type: "WhatIf", moves: [...made, move] });
    this.stage.element.scrollIntoView({ block: "nearest" });
  }

  showOthers(key) {
    this.openLine(key);
    this.stage.element.scrollIntoView({ block: "nearest" });
  }

  /** Shows the line that has this key, at `turn` or else at its start. */
  openLine(key, turn) {
    const { entries, whatIf } = this.game;
    const line = [whatIf, ...entries.flatMap((entry) => entry.lines)].find((l) => l?.key === key);
    if (line) return this.enterLine(line, turn);
    if (turn === undefined) return this.askForLine({ type: "OpenLine", key });
    this.stage.goTo(turn);
    if (this.send) this.askForLine({ type: "OpenLine", key }, { ...this.place, turn, line: key });
  }

  /** `place` is where in the line to open it. The address keeps it meanwhile. */
  askForLine(request, place) {
    this.asked = { id: this.send(request), place };
    this.fault = null;
    this.stage.set();
  }

  setDismissed({ turn, kind }, dismissed) {
    this.send({ type: "Dismiss", turn, kind, dismissed });
  }

  enterLine(line, turn = line.triedTurn ?? line.frames[0].turn) {
    const before = this.game.frames.slice(0, line.frames[0].turn);
    this.show(line, [...before, ...line.frames], turn);
  }

  leaveLine() {
    this.showTurn(Math.min(this.stage.turn, this.branchTurn));
  }

  showFinding(turn) {
    this.showTurn(turn);
    const { top } = this.turnPanel.getBoundingClientRect();
    if (top > innerHeight - READABLE_PX) this.turnPanel.scrollIntoView({ block: "nearest" });
  }

  showTurn(turn) {
    this.otherClues.markShown(null);
    this.show(null, this.game.frames, turn);
  }

  show(line, frames, turn) {
    Object.assign(this, { line, choosingAfter: null, asked: null, fault: null });
    this.transport.pause();
    this.stage.set({ frames, turn });
  }

  escape() {
    if (this.stage.inspected !== null) this.stage.inspect(null);
    else if (this.choosingAfter !== null)
      this.show(this.line, this.stage.frames, this.stage.turn + 1);
    else this.leaveLine();
  }
}
