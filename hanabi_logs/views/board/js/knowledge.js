// What a holder knows of a card. Proven knowledge is solid; a belief is always dashed and apart.
import { chip, pip } from "./cards.js";
import { el, labelled, withClasses, withStyle } from "./dom.js";
import { worded } from "./jargon.js";
import { facesIn, holds } from "./wire.js";

const MOST_CHIPS = 3;

/** The few identities that remain, or else the suits and ranks that do. */
export function knowledgeSummary(table, set) {
  const faces = facesIn(table, set);
  if (faces.length <= MOST_CHIPS)
    return el(
      "span.knows.few",
      faces.map((f) => chip(table, f)),
    );
  const suits = table.suits.map((_, suit) =>
    withClasses(pip(table, suit), { out: !faces.some((face) => face.suit === suit) }),
  );
  const ranks = ranksOf(table).map((rank) =>
    withClasses(el("span", rank), { out: !faces.some((face) => face.rank === rank) }),
  );
  return el("span.knows", el("span.suits", suits), el("span.ranks", ranks));
}

/** Empty unless the conventions say more than is proven. */
export function beliefTag(table, held, proven) {
  const faces = facesIn(table, held.believed ?? 0);
  const narrower = faces.length > 0 && faces.length < facesIn(table, proven).length;
  const names = faces.map((face) => face.short).join(" ");
  const reading = narrower && faces.length <= MOST_CHIPS && names;
  const marks = markWords(table, held);
  const words = reading || marks[0] || (narrower && held.touched && `one of ${faces.length}`);
  if (!words) return null;
  const whole = [narrower && names, ...marks].filter(Boolean).join(", ");
  return labelled(el("span.belief", words), `By the conventions: ${whole}`);
}

export function markWords(table, held) {
  return (held.marks ?? []).map((mark) => worded(table, mark));
}

/** Suits down, ranks across. `cell` makes the element for one face. */
export function faceGrid(table, cell) {
  const rows = table.suits.map((_, suit) => [
    pip(table, suit),
    table.faces.filter((face) => face.suit === suit).map(cell),
  ]);
  return withStyle(el("span.grid", rows), { "--ranks": ranksOf(table).length });
}

/** `unseen` counts, by face, the copies that the holder cannot see. */
export function knowledgeGrid(table, held, proven, unseen) {
  return faceGrid(table, (face) => {
    const possible = holds(proven, face);
    const copies = possible && unseen?.[table.faces.indexOf(face)];
    const cell = el("span.cell", el("span", face.rank), copies > 0 && el("small", `×${copies}`));
    return withClasses(cell, {
      possible,
      counted: !possible && holds(held.byClues, face),
      believed: possible && held.believed !== proven && holds(held.believed ?? 0, face),
    });
  });
}

function ranksOf(table) {
  return table.faces.filter((face) => face.suit === 0).map((face) => face.rank);
}
