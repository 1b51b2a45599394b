// The findings, costliest first.
import { button, el, fill, labelled, reveal, withClasses, withStyle } from "./dom.js";

export class Ledger {
  constructor(game, onPick) {
    this.game = game;
    const costly = game.entries.filter((e) => e.points).sort((a, b) => b.points - a.points);
    const free = game.entries.filter((entry) => !entry.points);
    this.rows = new Map([...costly, ...free].map((e) => [e, button(".entry", () => onPick(e.turn))]));
    const rowsOf = (entries) => entries.map((entry) => this.rows.get(entry));
    this.list = el(
      "div.entries",
      rowsOf(costly),
      free.length > 0 && el("h3", "No points lost on these turns"),
      rowsOf(free),
      !game.entries.length && el("p.muted", "Nothing to report."),
    );
    const shares = costly.map((e) => withStyle(el(`i.${e.verdict}`), { "flex-grow": e.points }));
    const bar = shares.length > 0 && el("div.shares", shares);
    this.element = el("section.panel.ledger", el("h2", game.heading), bar, this.list);
  }

  /** `dismissed` is a set of entries. */
  draw(dismissed) {
    for (const [entry, row] of this.rows) {
      const who = this.game.table.players[entry.seat];
      const cause = entry.causeTurn !== entry.turn && `from turn ${entry.causeTurn}`;
      const place = [entry.turn ? `Turn ${entry.turn}` : "The deal", who, cause].filter(Boolean);
      const star = entry.lostPerfect && labelled(el("i.star", "★"), "This lost the perfect score");
      fill(
        withClasses(row, { dismissed: dismissed.has(entry) }),
        el("b.points", entry.points ? `−${entry.points}` : "0"),
        el("span.what", el("span", entry.title, star), el("small", place.join(" · "))),
        dismissed.has(entry) ? el("span.pill", "dismissed") : verdictPill(entry),
      );
    }
  }

  show(turn) {
    for (const [entry, row] of this.rows) withClasses(row, { current: entry.turn === turn });
    const current = this.list.querySelector(".current");
    if (current) reveal(this.list, current);
  }
}

export function verdictPill(entry) {
  const pill = el(`span.pill.${entry.verdict}`, entry.verdict);
  pill.title = entry.meaning;
  return pill;
}
