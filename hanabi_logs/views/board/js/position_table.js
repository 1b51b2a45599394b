// The table of a position that is being set up. A tap picks the part that the pad then changes.
import { cardsUnplaced, DENIED } from "./arranging.js";
import { card, chip, painted, shape } from "./cards.js";
import { button, el, labelled, withAttributes, withClasses, withStyle } from "./dom.js";
import { stepper } from "./menus.js";
import { faceOf } from "./wire.js";

/** @typedef {import("./position_editor.js").PositionEditor} PositionEditor */

/** @param {PositionEditor} editing */
export function tableToArrange(editing) {
  const { arrangement, editor } = editing;
  const hands = arrangement.hands.map((_, seat) => handToArrange(editing, seat));
  const crowd = hands.length > 3 ? "many-hands" : "few-hands";
  return el(
    `div.felt.arranging.${crowd}`,
    el("div.parts", stacksToArrange(editing), discardsToArrange(editing), countersToSet(editing)),
    withStyle(el("div.hands", hands), { "--hand-size": editor.table.handSize, "--rows": 1 }),
  );
}

/**
 * @param {PositionEditor} editing
 * @param {"stacks" | "discards" | "deck"} part
 * @param {string} label
 * @param {unknown} content
 */
function partButton(editing, part, label, content) {
  const element = button(`.part.${part}-part`, () => editing.pick({ part }), el("small", label), content);
  return withAttributes(element, { "aria-label": label, "aria-pressed": editing.picked.part === part });
}

/** @param {PositionEditor} editing */
function stacksToArrange(editing) {
  const { table } = editing.editor;
  const piles = editing.arrangement.stacks.map((stack, suit) =>
    stack.length
      ? card(table, faceOf(table, stack.at(-1)))
      : painted(el("span.card.empty", shape(suit)), table.suits[suit].paint),
  );
  const element = partButton(editing, "stacks", "Stacks", el("span.piles", piles));
  return withStyle(element, { "--suits": piles.length });
}

/** @param {PositionEditor} editing */
function discardsToArrange(editing) {
  const { table } = editing.editor;
  const thrown = editing.arrangement.discards.toSorted((one, other) => one - other);
  const chips = thrown.map((identity) => chip(table, faceOf(table, identity)));
  const content = el("span.thrown", chips.length ? chips : el("span.muted", "none"));
  return partButton(editing, "discards", "Discards", content);
}

/** @param {PositionEditor} editing */
function countersToSet(editing) {
  const { arrangement, editor } = editing;
  const { table, clueStep } = editor;
  const left = arrangement.cardsLeft ?? cardsUnplaced(editor, arrangement);
  const seats = table.players.length;
  return el(
    "div.steppers",
    stepper("Clues", arrangement.clues, { most: table.maxTokens, step: clueStep }, (clues) =>
      editing.change({ clues }),
    ),
    stepper("Strikes", arrangement.strikes, { most: table.lives - 1 }, (strikes) =>
      editing.change({ strikes }),
    ),
    partButton(editing, "deck", "Cards left", el("b", left)),
    arrangement.cardsLeft === 0 &&
      stepper("Turns left", arrangement.turnsLeft ?? seats, { least: 1, most: seats }, (turnsLeft) =>
        editing.change({ turnsLeft }),
      ),
  );
}

/**
 * @param {PositionEditor} editing
 * @param {number} seat
 */
function handToArrange(editing, seat) {
  const { arrangement, picked } = editing;
  const { table } = editing.editor;
  const [name, isMover] = [table.players[seat], arrangement.mover === seat];
  const slots = arrangement.hands[seat].map(({ card: identity, told }, index) => {
    const face = faceOf(table, identity);
    const clued = told.some((word) => !word.startsWith(DENIED));
    const element = button(
      ".slot",
      () => editing.pick({ part: "hand", seat, index }),
      withClasses(card(table, face), { clued }),
      el("small.told", told.join(", ")),
    );
    const inspected = picked.part === "hand" && picked.seat === seat && picked.index === index;
    labelled(element, `${name}, slot ${index + 1}: ${face?.name ?? "unknown card"}`);
    return withClasses(element, { inspected });
  });
  const giveTurn = button(".link", () => editing.change({ mover: seat }), "give the turn");
  const turn = isMover ? el("small", "to move") : labelled(giveTurn, `${name} is to move`);
  const who = el("div.who", el("b.name", name), turn);
  return withClasses(el("div.hand", who, el("div.slots", slots)), { "to-move": isMover });
}
