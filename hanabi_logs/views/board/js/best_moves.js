// The best few moves of a turn, each with its loss and its meaning, and the move made among them.
import { button, el, withAttributes, withClasses } from "./dom.js";
import { lossFigure } from "./losses.js";

/**
 * @typedef {object} ListedMove
 * @property {number[]} move
 * @property {string} name
 * @property {import("./losses.js").Loss} loss
 * @property {string} meaning
 * @property {boolean} wasMade
 */

/**
 * @typedef {object} MovesOnShow
 * @property {number} turn
 * @property {string} mover
 * @property {boolean} isHidden In a teammate's view, whose hand the moves would spell out.
 * @property {number[] | null} tried The move on the board in place of the game's, if any.
 * @property {{ move: number[] }[]} choices The moves that a server can play out.
 * @property {(listed: ListedMove) => void} onPick
 */

/**
 * @param {{ moves: ListedMove[], noLoss: string | null }} values
 * @param {MovesOnShow} shown
 */
export function bestMoves({ moves, noLoss }, shown) {
  const title = `${shown.mover}'s best moves${shown.tried ? ` on turn ${shown.turn}` : ""}`;
  const list = shown.isHidden
    ? el("p.evidence", "Hidden in this view, as they could give away this seat's hand.")
    : moves.map((listed) => listedMoveRow(listed, shown));
  const hint = shown.choices.length > 0 ? "points behind · click to try" : "points behind";
  return el(
    "div.best-moves",
    moves.length > 0 && [el("h3", title, !shown.isHidden && el("small", hint)), list],
    noLoss && el("p.evidence.no-loss", noLoss),
  );
}

/**
 * @param {ListedMove} listed
 * @param {MovesOnShow} shown
 */
function listedMoveRow(listed, { tried, choices, onPick }) {
  /** @param {number[] | null} move */
  const isListed = (move) => String(move) === String(listed.move);
  const name = el("span.tags", el("b", listed.name), listed.wasMade && el("span.pill", "made"));
  const parts = [lossFigure(listed.loss), name, el("span.meaning", listed.meaning)];
  const row = choices.some((choice) => isListed(choice.move))
    ? withAttributes(
        button(".listed-move", () => onPick(listed), parts),
        { "aria-pressed": tried ? isListed(tried) : listed.wasMade },
      )
    : el("div.listed-move", parts);
  return withClasses(row, { made: listed.wasMade });
}
