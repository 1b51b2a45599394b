// A place in a review, as its address keeps it: for Back, bookmarks and a saved report.

/**
 * @typedef {object} Place
 * @property {number} turn
 * @property {string | null} line The key of the line on the board; null in the game itself.
 * @property {number | null} seat Whose view it is; null for everyone's.
 */

/**
 * A part that is missing or malformed takes its default.
 * @param {string} query As in `turn=12&seat=1`.
 * @returns {Place}
 */
export function readPlace(query) {
  const parameters = new URLSearchParams(query);
  /** @param {string} name */
  const number = (name) => {
    const digits = parameters.get(name) ?? "";
    return /^\d+$/.test(digits) ? Number(digits) : null;
  };
  return { turn: number("turn") ?? 0, line: parameters.get("line") || null, seat: number("seat") };
}

/**
 * @param {string | number} game
 * @param {Place} place
 */
export function placeQuery(game, place) {
  const given = Object.entries({ game, ...place }).filter(([, value]) => value !== null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}
