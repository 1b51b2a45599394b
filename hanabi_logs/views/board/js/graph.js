// Score, best score and clue tokens by turn. It stretches, so its text and dots are HTML.
import { el, svg, withAttributes, withClasses, withStyle } from "./dom.js";
import { onScrub } from "./scrubbing.js";

// Heights within the plot, in percent from its top.
const SCORE_BAND = { top: 6, bottom: 76 };
const TOKEN_BAND = { top: 82, bottom: 100 };

export class Graph {
  constructor(game, onPick) {
    const { frames, comments, table } = game;
    const lastTurn = Math.max(frames.length - 1, 1);
    const lowest = frames[0].score;
    this.x = (turn) => (100 * turn) / lastTurn;
    this.y = (score) => within(SCORE_BAND, (score - lowest) / (table.perfectScore - lowest));
    const hasHindsight = comments.every((comment) => comment.best !== null);
    const best = hasHindsight ? comments.map((c) => c.best) : frames.map((f) => f.maxScore);
    const upper = hasHindsight ? comments.map((c) => c.bestUpper ?? c.best) : best;
    this.cursor = el("i.cursor");
    this.dots = new Map(game.entries.map((entry) => [entry, this.dot(entry, best[entry.turn])]));
    const plot = el(
      "div.plot",
      this.curves(game, best, upper),
      [lowest, table.perfectScore].map((score) => this.placed(el("small.tick", score), 0, score)),
      [...this.dots.values()],
      this.cursor,
    );
    onScrub(plot, (share) => onPick(Math.round(share * lastTurn)));
    const unsettled = upper.some((score, turn) => score !== best[turn]);
    this.element = el("section.panel.graph", legend(hasHindsight, unsettled), plot);
  }

  /** `dismissed` is a set of entries. */
  draw(dismissed) {
    for (const [entry, dot] of this.dots) withClasses(dot, { dismissed: dismissed.has(entry) });
  }

  show(turn) {
    withStyle(this.cursor, { left: `${this.x(turn)}%` });
  }

  curves({ frames, table }, best, upper) {
    const scores = this.steps(frames.map((frame) => this.y(frame.score)));
    const tokens = this.steps(frames.map((f) => within(TOKEN_BAND, f.tokens / table.maxTokens)));
    const lower = this.steps(best.map(this.y));
    const right = this.x(frames.length - 1);
    const downTo = (y, points) => [...points, [right, y], [0, y]];
    const outline = (tag, name, points) => svg(tag, { class: name, points: points.join(" ") });
    return svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      outline("polygon", "lost", downTo(SCORE_BAND.top, lower)),
      outline("polygon", "range", [...lower, ...this.steps(upper.map(this.y)).reverse()]),
      outline("polygon", "score-area", downTo(SCORE_BAND.bottom, scores)),
      outline("polygon", "tokens", downTo(TOKEN_BAND.bottom, tokens)),
      outline("polyline", "score-line", scores),
      outline("polyline", "best", lower),
    );
  }

  /** Each height holds until the next turn. */
  steps(heights) {
    return heights.flatMap((y, turn) => [
      [this.x(turn), heights[Math.max(turn - 1, 0)]],
      [this.x(turn), y],
    ]);
  }

  dot(entry, score) {
    const dot = el(`i.dot.${entry.verdict}${entry.points || entry.charged ? "" : ".free"}`);
    withAttributes(dot, { title: `Turn ${entry.turn}: ${entry.title}` });
    return this.placed(dot, entry.turn, score);
  }

  placed(element, turn, score) {
    return withStyle(element, { left: `${this.x(turn)}%`, top: `${this.y(score)}%` });
  }
}

function within(band, share) {
  return band.bottom - Math.max(share, 0) * (band.bottom - band.top);
}

function legend(hasHindsight, unsettled) {
  const key = (name, words) => el("span", el(`i.key.${name}`), words);
  return el(
    "div.legend",
    key("best", hasHindsight ? "best score in reach" : "maximum score"),
    unsettled && key("range", "not settled"),
    key("score-line", "score"),
    key("tokens", "clue tokens"),
  );
}
