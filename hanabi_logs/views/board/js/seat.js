// The game from one seat. The server builds each seat's frames, and sends where they differ.

/** @typedef {{ seenBy?: object[] }} Frame */

/** @type {WeakMap<Frame[], Frame[][]>} By seat. Lists redraw when they are given another array. */
const framesBySeat = new WeakMap();

/**
 * Frames that have no `seenBy` are one seat's already, as a puzzle's are.
 * @param {Frame[]} frames
 * @param {number | null} seat Null sees every card.
 */
export function framesSeenBy(frames, seat) {
  if (seat === null) return frames;
  const bySeat = framesBySeat.get(frames) ?? [];
  framesBySeat.set(frames, bySeat);
  bySeat[seat] ??= frames.map((frame) => ({ ...frame, ...frame.seenBy?.[seat] }));
  return bySeat[seat];
}
