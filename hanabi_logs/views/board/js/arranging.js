// A position that is being set up, and the changes that a tap makes to it.

/**
 * @typedef {{ identity: number, suit: number, rank: string, name: string }} Face
 * @typedef {{ card: number | null, told: string[] }} Held
 *
 * @typedef {object} Arrangement
 * @property {number} seats
 * @property {string} variant
 * @property {number} mover
 * @property {number[][]} stacks
 * @property {number[]} discards
 * @property {number} clues
 * @property {number} strikes
 * @property {number | null} cardsLeft Null for every card that is not elsewhere.
 * @property {number | null} turnsLeft
 * @property {Held[][]} hands
 *
 * @typedef {object} Table
 * @property {string[]} players
 * @property {{ name: string, paint: object }[]} suits
 * @property {Face[]} faces
 * @property {object[]} cluePaints
 * @property {number} handSize
 * @property {number} maxTokens
 * @property {number} lives
 * @property {(number | null)[]} cards
 *
 * @typedef {object} Editor What the server says of the table.
 * @property {Arrangement} arrangement
 * @property {Table} table
 * @property {number[]} copies By face.
 * @property {number[][]} stacks By face: the stack that it tops.
 * @property {string[]} clueWords The colours, and then the ranks.
 * @property {number} clueStep
 * @property {string[]} variants
 * @property {number[]} seats
 */

export const DENIED = "not ";

/**
 * By face, the copies that lie nowhere yet.
 * @param {Editor} editor
 * @param {Arrangement} arrangement
 */
export function copiesLeft({ table, copies }, { stacks, discards, hands }) {
  const placed = [...stacks.flat(), ...discards, ...hands.flat().map((held) => held.card)];
  return table.faces.map(
    (face, index) => copies[index] - placed.filter((card) => card === face.identity).length,
  );
}

/**
 * The cards that are on no stack, in no hand and not among the discards.
 * @param {Editor} editor
 * @param {Arrangement} arrangement
 */
export function cardsUnplaced({ table }, { stacks, discards, hands }) {
  return table.cards.length - stacks.flat().length - discards.length - hands.flat().length;
}

/**
 * @param {Arrangement} arrangement
 * @param {{ seat: number, index: number }} slot
 * @param {Partial<Held>} change
 */
export function handsWith({ hands }, { seat, index }, change) {
  return hands.with(seat, hands[seat].with(index, { ...hands[seat][index], ...change }));
}

/**
 * A tap takes a colour or a rank from unknown to told, from told to ruled out, and back.
 * @param {string[]} told
 * @param {string} word
 */
export function toldAfterTap(told, word) {
  const others = told.filter((one) => one !== word && one !== DENIED + word);
  if (told.includes(DENIED + word)) return others;
  return [...others, told.includes(word) ? DENIED + word : word];
}
