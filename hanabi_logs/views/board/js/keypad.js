// Questions put to whoever records a game: which card, and which slots.
import { painted, shape } from "./cards.js";
import { button, el, labelled, withClasses } from "./dom.js";
import { faceGrid } from "./knowledge.js";

/** `unnamed` counts, by face, the copies still to be seen. `onAnswer` gets null for "not seen". */
export function cardKeypad(table, unnamed, { mayBeUnseen }, onAnswer) {
  const grid = faceGrid(table, (face) => {
    const key = button(".choice", () => onAnswer(face.identity), shape(face.suit), face.rank);
    key.disabled = unnamed[table.faces.indexOf(face)] <= 0;
    return labelled(painted(key, table.suits[face.suit].paint), face.name);
  });
  const unseen = mayBeUnseen && button(".action", () => onAnswer(null), "Not seen");
  return el("div.keypad", grid, unseen);
}

/** `ticked` are the slots known to be among the answer. */
export function slotKeypad(size, ticked, onAnswer) {
  const chosen = new Set(ticked);
  const keys = Array.from({ length: size }, (_, index) => {
    const slot = index + 1;
    const toggle = () => {
      if (!chosen.delete(slot)) chosen.add(slot);
      show();
    };
    const key = labelled(button(".choice", toggle, slot), `slot ${slot}`);
    const show = () =>
      withClasses(key, { ticked: chosen.has(slot) }).setAttribute("aria-pressed", chosen.has(slot));
    show();
    return key;
  });
  const done = button(".action.primary", () => onAnswer([...chosen].sort()), "Done");
  return el("div.actions", keys, done);
}
