// The findings, costliest first. Points stand with their cause, and its effects beneath it.
import { button, el, fill, labelled, reveal, withClasses, withStyle } from "./dom.js";

export class Ledger {
  constructor(game, onPick) {
    this.game = game;
    const { entries } = game;
    const roots = entries.filter((entry, index) => entry.root === index && !entry.isApart);
    const costly = roots.filter((root) => root.charged).sort((a, b) => b.charged - a.charged);
    const strikes = roots.filter((root) => !root.charged && root.ledToStrikeout);
    const free = roots.filter((root) => !root.charged && !root.ledToStrikeout);
    const apart = entries.filter((entry) => entry.isApart);
    this.rows = new Map(
      entries.map((entry) => [entry, button(".entry", () => onPick(entry.turn))]),
    );
    const rowsOf = (root) => [root, ...effectsOf(entries, root)].map((e) => this.rows.get(e));
    const group = (title, members) => members.length > 0 && [el("h3", title), members.map(rowsOf)];
    this.list = el(
      "div.entries",
      costly.map(rowsOf),
      group("These led to the strike-out", strikes),
      group("These cost nothing", free),
      !entries.length && el("p.muted", "Nothing to report."),
    );
    this.shares = new Map(
      costly.map((e) => [e, withStyle(el(`i.${e.verdict}`), { "flex-grow": e.charged })]),
    );
    const bar = costly.length > 0 && el("div.shares", [...this.shares.values()]);
    const remarks = game.remarks.map((remark) => el("small", remark));
    const ending = apart.length > 0 && el("div.entries.apart", group("Apart from the play", apart));
    const heading = el("h2", game.heading);
    const summary = game.summary && el("small.summary", el("b", "Summary. "), game.summary);
    this.element = el("section.panel.ledger", heading, bar, this.list, ending, summary, remarks);
  }

  /** `dismissed` is a set of entries. */
  draw(dismissed) {
    for (const [root, share] of this.shares) withClasses(share, { dismissed: dismissed.has(root) });
    for (const [entry, row] of this.rows) {
      const effect = this.game.entries[entry.root] !== entry;
      const who = this.game.table.players[entry.seat];
      const place = [entry.turn ? `Turn ${entry.turn}` : "The deal", who]
        .filter(Boolean)
        .join(" · ");
      const star = entry.lostPerfect && labelled(el("i.star", "★"), "This lost the perfect score");
      withClasses(row, { effect, dismissed: dismissed.has(entry) });
      if (effect) {
        const cost = entry.points > 0 && el("small", `${entry.points} lost here`);
        fill(row, el("span.what", el("span", entry.title, star), " · ", place), cost);
        continue;
      }
      fill(
        row,
        el("b.points", entry.charged ? `−${entry.charged}` : entry.ledToStrikeout ? "✕" : "0"),
        el("span.what", el("span", entry.title, star), el("small", place)),
        verdictPill(entry, dismissed.has(entry)),
      );
    }
  }

  show(turn) {
    for (const [entry, row] of this.rows) withClasses(row, { current: entry.turn === turn });
    const current = this.list.querySelector(".current");
    if (current) reveal(this.list, current);
  }
}

export function effectsOf(entries, root) {
  return entries.filter((entry) => entry !== root && entries[entry.root] === root);
}

export function verdictPill(entry, dismissed) {
  if (entry.isApart) return null;
  if (dismissed) return el("span.pill", "dismissed");
  const pill = el(`span.pill.${entry.verdict}`, entry.verdict);
  pill.title = entry.meaning;
  return pill;
}
