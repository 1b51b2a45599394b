// Cards and their smaller kin. Each suit has a shape and a letter as well as a colour.
import { el, labelled, withClasses, withStyle } from "./dom.js";

export function painted(element, paint) {
  const stops = paint.colors.length > 1 ? paint.colors : [paint.colors[0], paint.colors[0]];
  withStyle(element, { "--paint": `linear-gradient(150deg, ${stops.join(", ")})` });
  return withClasses(element, { painted: true, light: paint.light });
}

export function shape(suit) {
  return el(`i.shape.shape-${suit}`);
}

/** A card face up, or face down if `face` is undefined. */
export function card(table, face) {
  if (!face) return el("span.card.back", el("b.rank", "?"));
  const suit = table.suits[face.suit];
  const corner = el("span.corner", suit.letter);
  return painted(el("span.card", corner, el("b.rank", face.rank), shape(face.suit)), suit.paint);
}

/** A card small enough for a line of text. */
export function chip(table, face) {
  if (!face) return labelled(el("span.chip.back", "?"), "unknown card");
  const element = el("span.chip", shape(face.suit), face.rank);
  return labelled(painted(element, table.suits[face.suit].paint), face.name);
}

/** A suit's shape on its colour. */
export function pip(table, suit) {
  const { name, paint } = table.suits[suit];
  return labelled(painted(el("span.pip", shape(suit)), paint), name);
}
