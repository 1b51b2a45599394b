// The way from a turn of a review to the Play page.
import { el, withAttributes } from "./dom.js";

/**
 * The move on show is the first that is played anew.
 * @param {string} game Its id.
 * @param {number} turn
 * @param {string[]} players
 */
export function playOnLinks(game, turn, players) {
  const links = players.map((name, seat) => {
    const query = new URLSearchParams({ game, turn: `${Math.max(turn, 1)}`, seat: `${seat}` });
    const attributes = { href: `play?${query}`, "aria-label": `Play it on as ${name}` };
    return withAttributes(el("a.link", name), attributes);
  });
  const from = turn ? "before this move" : "the deal";
  return el("p.actions.play-on", el("span.muted", `Play it on with bots, from ${from}, as`), links);
}
