// The forecast, score, best score and clue tokens by turn. It stretches, so its text and dots are HTML.
import { el, svg, withAttributes, withClasses, withStyle } from "./dom.js";
import { onScrub } from "./scrubbing.js";

// Heights within the plot, in percent from its top. Without a forecast, both scores share a band.
const PLAIN = { best: { top: 6, bottom: 76 }, tokens: { top: 82, bottom: 100 } };
const WITH_FORECAST = {
  best: { top: 5, bottom: 40 },
  chance: { top: 51, bottom: 79 },
  tokens: { top: 85, bottom: 100 },
};
// The forecast's scale spans at least this many points, so that a small change looks small.
const LEAST_SPAN = 2;

export class Graph {
  constructor(game, onPick) {
    const { frames, comments, table } = game;
    const lastTurn = Math.max(frames.length - 1, 1);
    const hasHindsight = comments.every((comment) => comment.best !== null);
    const best = hasHindsight ? comments.map((c) => c.best) : frames.map((f) => f.maxScore);
    const upper = hasHindsight ? comments.map((c) => c.bestUpper ?? c.best) : best;
    const expected = comments[0].expected === null ? null : comments.map((c) => c.expected);
    const lowest = expected
      ? Math.floor(Math.min(...expected, ...best, table.perfectScore - LEAST_SPAN))
      : frames[0].score;
    this.game = game;
    this.bands = expected ? WITH_FORECAST : PLAIN;
    this.x = (turn) => (100 * turn) / lastTurn;
    this.y = (score) => within(this.bands.best, (score - lowest) / (table.perfectScore - lowest));
    this.cursor = el("i.cursor");
    this.readings = expected && { expected: el("b"), chance: el("b") };
    const dotted = expected ?? best;
    this.dots = new Map(game.entries.map((entry) => [entry, this.dot(entry, dotted[entry.turn])]));
    const tick = (words, y) => this.placed(el("small.tick", words), 0, y);
    const plot = el(
      "div.plot",
      this.curves(game, best, upper, expected),
      [lowest, table.perfectScore].map((score) => tick(score, this.y(score))),
      expected && tick("50%", within(this.bands.chance, 0.5)),
      [...this.dots.values()],
      this.cursor,
    );
    onScrub(plot, (share) => onPick(Math.round(share * lastTurn)));
    const unsettled = upper.some((score, turn) => score !== best[turn]);
    this.element = el(
      `section.panel.graph${expected ? ".with-forecast" : ""}`,
      this.legend(hasHindsight, unsettled),
      plot,
    );
  }

  /** `dismissed` is a set of entries. */
  draw(dismissed) {
    for (const [entry, dot] of this.dots) withClasses(dot, { dismissed: dismissed.has(entry) });
  }

  /** The forecast is of the game's own moves, so a line has no reading. */
  show(turn, inGame) {
    withStyle(this.cursor, { left: `${this.x(turn)}%` });
    if (!this.readings) return;
    const { expected, pPerfect } = this.game.comments[turn];
    this.readings.expected.textContent = inGame ? expected.toFixed(1) : "–";
    this.readings.chance.textContent = inGame ? `${Math.round(100 * pPerfect)}%` : "–";
  }

  curves({ frames, comments, table }, best, upper, expected) {
    const { bands } = this;
    const scoreBand = expected ? bands.tokens : bands.best;
    const span = table.perfectScore - frames[0].score;
    const scores = this.steps(frames.map((f) => within(scoreBand, (f.score - frames[0].score) / span)));
    const tokens = this.steps(frames.map((f) => within(bands.tokens, f.tokens / table.maxTokens)));
    const lower = this.steps(best.map(this.y));
    const right = this.x(frames.length - 1);
    const downTo = (y, points) => [...points, [right, y], [0, y]];
    const outline = (tag, name, points) => svg(tag, { class: name, points: points.join(" ") });
    const line = (heights) => heights.map((y, turn) => [this.x(turn), y]);
    const forecast = () => {
      const chances = line(comments.map((c) => within(bands.chance, c.pPerfect)));
      const whole = line(frames.map(() => bands.chance.top));
      return [
        outline("polygon", "chance-scale", downTo(bands.chance.bottom, whole)),
        outline("polygon", "chance", downTo(bands.chance.bottom, chances)),
        outline("polyline", "expected", line(expected.map(this.y))),
      ];
    };
    return svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
      outline("polygon", "lost", downTo(bands.best.top, lower)),
      outline("polygon", "range", [...lower, ...this.steps(upper.map(this.y)).reverse()]),
      outline("polygon", "score-area", downTo(scoreBand.bottom, scores)),
      outline("polygon", "tokens", downTo(bands.tokens.bottom, tokens)),
      outline("polyline", "score-line", scores),
      outline("polyline", "best", lower),
      ...(expected ? forecast() : []),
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
    return this.placed(dot, entry.turn, this.y(score));
  }

  placed(element, turn, y) {
    return withStyle(element, { left: `${this.x(turn)}%`, top: `${y}%` });
  }

  legend(hasHindsight, unsettled) {
    const key = (name, ...words) => el("span", el(`i.key.${name}`), words);
    const { readings, game } = this;
    return el(
      "div.legend",
      readings && key("expected", "expected ", readings.expected),
      readings && key("chance", `chance of ${game.table.perfectScore} `, readings.chance),
      key("best", hasHindsight ? "best score in reach" : "maximum score"),
      unsettled && key("range", "not settled"),
      key("score-line", "score"),
      key("tokens", "clue tokens"),
    );
  }
}

function within(band, share) {
  return band.bottom - Math.max(share, 0) * (band.bottom - band.top);
}
