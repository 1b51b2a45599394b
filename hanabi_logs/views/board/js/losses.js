// What a move gives up against the best one, as a figure.
import { el, labelled, withClasses } from "./dom.js";

/** @typedef {{ points: number, isClear: boolean }} Loss */

/** @param {Loss} loss */
export function lossFigure({ points, isClear }) {
  if (!points) return labelled(el("b.loss.best", "best"), "As good as any move");
  const figure = withClasses(el("b.loss", `−${points.toFixed(2)}`), { clear: isClear });
  const doubt = isClear ? "" : ", which is too little to be sure of";
  return labelled(figure, `${points.toFixed(2)} points behind the best move${doubt}`);
}
