// The moves open to the player on turn, each with its loss, its expected score and its meaning.
import { button, el } from "./dom.js";
import { lossFigure } from "./losses.js";

/**
 * @typedef {object} OfferedMove
 * @property {number[]} move
 * @property {string} name
 * @property {number[]} cards The orders that it would move or touch.
 * @property {string} meaning
 * @property {number | null} expectedScore
 * @property {import("./losses.js").Loss | null} loss
 */

/**
 * @param {import("./stage.js").Stage} stage
 * @param {OfferedMove[]} candidates
 * @param {(candidate: OfferedMove) => void} onPick
 */
export function candidateList(stage, candidates, onPick) {
  const rows = candidates.map((candidate) => {
    const { name, cards, meaning, expectedScore, loss } = candidate;
    const score = expectedScore !== null && el("small", `${expectedScore.toFixed(1)} expected`);
    const row = button(
      ".listed-move",
      () => onPick(candidate),
      loss ? lossFigure(loss) : el("span"),
      el("span.tags", el("b", name), score),
      el("span.meaning", meaning),
    );
    for (const type of ["pointerenter", "focus"]) {
      row.addEventListener(type, () => stage.highlight(cards));
    }
    for (const type of ["pointerleave", "blur"]) {
      row.addEventListener(type, () => stage.highlight([]));
    }
    return row;
  });
  return el("div.best-moves.candidates", rows);
}
