// A puzzle: the game so far from the mover's seat, a move to choose, and then the answer.
import { chooser } from "./chooser.js";
import { button, el, fill, withAttributes, withClasses } from "./dom.js";
import { boardKey, boardSection } from "./header.js";
import { MoveList } from "./moves.js";
import { Stage } from "./stage.js";
import { Transport } from "./transport.js";

export class PracticeScreen {
  constructor({ puzzle, number }, send) {
    Object.assign(this, { puzzle, number });
    this.send = (request) => send({ ...request, puzzle: number });
    const stage = new Stage(puzzle.table, puzzle.frames, { onlooker: puzzle.seat });
    this.stage = stage;
    this.transport = new Transport(stage);
    this.keys = this.transport.keys;
    this.task = withAttributes(el("section.panel.task"), { "aria-live": "polite" });
    const moves = new MoveList(stage, (turn) => this.transport.jump(turn));
    this.element = el(
      "div.screen.practice",
      el("div.main", boardSection(stage, this.transport), boardKey(stage)),
      el("div.side", stage.details, this.task, moves.element),
    );
  }

  update({ answer, url }) {
    fill(this.task, answer ? this.explanation(answer, url) : this.question());
    if (!answer) return;
    const table = { ...this.puzzle.table, cards: answer.cards };
    this.stage.set({ table, onlooker: null, turn: this.stage.lastTurn });
  }

  question() {
    const { table, seat, frames, facts } = this.puzzle;
    const attempt = ({ move }) => {
      this.send({ type: "Attempt", move });
      fill(this.task, el("p.waiting", "Judging your move…"));
    };
    const place = [`Turn ${frames.length}`, ...facts].join(" · ");
    return [
      el("h2", el("small", place), `You are ${table.players[seat]}. What is your move?`),
      chooser(this.stage, frames.at(-1).choices, attempt),
      el(
        "div.actions",
        button(".link", () => this.send({ type: "NextPuzzle" }), "Skip"),
      ),
    ];
  }

  explanation({ grade, options, text, isAdvice }, url) {
    const { solved, heading, remark } = grade;
    const rows = options.map(({ label, name, outcome, best }) =>
      el(
        "tr",
        el("th", label),
        el("td", name, outcome && el("small", outcome)),
        el("td", best ?? "?"),
      ),
    );
    const head = el("tr", el("td"), el("td"), el("th", "Best score"));
    const link = withAttributes(el("a.link", "See it in the review ↗"), {
      href: url,
      target: "_blank",
    });
    return [
      withClasses(el("h2.outcome", heading), { sound: solved, mistake: solved === false }),
      remark && el("p", remark),
      el("table.options", head, rows),
      el("small", "The table is hindsight, with every card known. It does not grade a move."),
      el(
        `div.finding.${isAdvice ? "inaccuracy" : "mistake"}`,
        el("small", "What the review says of the game"),
        el("p", text),
      ),
      el(
        "div.actions",
        button(".action.primary", () => this.send({ type: "NextPuzzle" }), "Next puzzle"),
        link,
      ),
    ];
  }
}
