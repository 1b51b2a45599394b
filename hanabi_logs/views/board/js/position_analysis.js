// A position with the value of each move, and the moves that have been tried in it.
import { candidateList } from "./candidates.js";
import { button, el, fill, withAttributes } from "./dom.js";
import { boardKey } from "./header.js";
import { Stage } from "./stage.js";

const MOVES_SHOWN_AT_FIRST = 5;

/**
 * @typedef {object} Analysis
 * @property {import("./arranging.js").Table} table
 * @property {{ toMove: number | null, score: number, hands: { order: number }[][] }} frame
 * @property {import("./candidates.js").OfferedMove[]} moves
 * @property {string[]} tried What each move tried did.
 * @property {number[]} dealt The orders that were dealt at random, to try those moves.
 * @property {string[]} notes
 *
 * @typedef {object} PositionPlace All that the address holds.
 * @property {string} text
 * @property {string} conventions
 * @property {number[][]} tried
 * @property {number} seed
 * @property {boolean} isEditing
 */

/**
 * @param {Analysis} analysis
 * @param {PositionPlace} place
 * @param {(change: Partial<PositionPlace>) => void} go
 * @returns {{ stage: Stage, main: HTMLElement[], side: HTMLElement[] }}
 */
export function analysisParts(analysis, place, go) {
  const stage = new Stage(analysis.table, [analysis.frame]);
  stage.onChange(() => stage.highlight(analysis.dealt, "dealt"));
  stage.set();
  const tried = analysis.tried.length > 0 && triedPanel(analysis, place, go);
  const moves = candidatesPanel(stage, analysis, ({ move }) => go({ tried: [...place.tried, move] }));
  return {
    stage,
    main: [el("section.board", stage.element), boardKey(stage)],
    side: [stage.details, tried, moves],
  };
}

/**
 * @param {Stage} stage
 * @param {Analysis} analysis
 * @param {(candidate: import("./candidates.js").OfferedMove) => void} onPick
 */
function candidatesPanel(stage, { table, frame, moves, notes }, onPick) {
  const panel = withAttributes(el("section.panel.values"), { "aria-live": "polite" });
  if (frame.toMove === null) {
    return fill(panel, el("h2", `The game is over, with ${frame.score} on the stacks.`));
  }
  const mover = table.players[frame.toMove];
  /** @param {number} count */
  const draw = (count) =>
    fill(
      panel,
      el("h2", `${mover}'s moves`, el("small", `Points behind the best, from ${mover}'s seat. Tap one to try it.`)),
      notes.map((note) => el("p.evidence", note)),
      candidateList(stage, moves.slice(0, count), onPick),
      count < moves.length &&
        el("div.actions", button(".link", () => draw(moves.length), `All ${moves.length} moves`)),
    );
  return draw(MOVES_SHOWN_AT_FIRST);
}

/**
 * @param {Analysis} analysis
 * @param {PositionPlace} place
 * @param {(change: Partial<PositionPlace>) => void} go
 */
function triedPanel({ tried, dealt }, place, go) {
  /** @param {number} count */
  const keep = (count) => () => go({ tried: place.tried.slice(0, count) });
  const dealAgain = () => go({ tried: place.tried.slice(0, 1), seed: place.seed + 1 });
  return el(
    "section.panel.tried",
    el("h2", "Moves tried"),
    el("ol", tried.map((text, index) => el("li", button(".link", keep(index + 1), text)))),
    dealt.length > 0 &&
      el(
        "p.evidence",
        "The cards that the position does not name were dealt at random, and are faded. ",
        button(".link", dealAgain, "Deal them again"),
      ),
    el(
      "div.actions",
      button(".action", keep(tried.length - 1), "Take back"),
      tried.length > 1 && button(".action", keep(0), "Back to the position"),
    ),
  );
}
