// A closer look at one held card, or at the deck.
import { chip } from "./cards.js";
import { button, el, labelled, withClasses } from "./dom.js";
import { faceGrid, knowledgeGrid, markWords } from "./knowledge.js";
import { faceOf, facesIn, holds } from "./wire.js";

/** Null if nothing is being inspected, or the card is in no hand on this turn. */
export function inspector(stage) {
  const details = stage.inspected === "deck" ? deckDetails(stage) : cardDetails(stage);
  if (!details) return null;
  const close = labelled(
    button(".close", () => stage.inspect(null), "×"),
    "Close",
  );
  return labelled(el("aside.inspector", close, details), "Details");
}

function cardDetails(stage) {
  const { table, frame, inspected: order } = stage;
  const seat = frame.hands.findIndex((hand) => hand.some((held) => held.order === order));
  if (seat < 0) return null;
  const index = frame.hands[seat].findIndex((held) => held.order === order);
  const held = frame.hands[seat][index];
  const face = stage.faceAt(seat, order);
  const { proven } = held;
  // The holder's count takes in the onlooker's own cards, so it would give them away.
  const unseen = [null, seat].includes(stage.onlooker) ? frame.unseen[seat] : null;
  const holder = table.players[seat];
  return [
    el("h3", `${holder}, slot ${index + 1}`, face && `: ${face.name} (${standing(frame, face)})`),
    el(
      "div.details",
      knowledgeGrid(table, held, proven, unseen),
      el(
        "div",
        el(
          "p",
          el("i.key.possible"),
          "Possible, by clues and counting",
          unseen && " (× copies unseen)",
        ),
        el("p", el("i.key.counted"), "Ruled out only by counting"),
        beliefLine(table, held, proven, holder),
        cardHistory(stage, order),
        stage
          .notesOn(order)
          .map((note) => el("p.note", el("b", table.players[note.seat], "'s note: "), note.text)),
        [...new Set(stage.differingNotes((note) => note.order === order).map((n) => n.ours))].map(
          (ours) => el("p", `≠ ${ours}`),
        ),
      ),
    ),
  ];
}

function standing(frame, face) {
  if (!frame.stacks) return "the stacks are hidden";
  if (!holds(frame.needed, face)) return "trash";
  const words = ["playable", "critical"].filter((set) => holds(frame[set], face));
  return words.join(", ") || "needed later";
}

function beliefLine(table, held, proven, holder) {
  const narrower = held.believed && held.believed !== proven;
  const names =
    narrower &&
    facesIn(table, held.believed)
      .map((face) => face.short)
      .join(" ");
  const words = [names, ...markWords(table, held)].filter(Boolean).join("; ");
  return words && el("p", el("i.key.believed"), `Not proven, but ${holder} believes: ${words}`);
}

function cardHistory(stage, order) {
  const frames = stage.seenFrames.slice(0, stage.onlooker === null ? Infinity : stage.turn + 1);
  const steps = frames.map(({ last, turn }) => {
    const what =
      (last?.drawn === order && "drawn") ||
      (last?.touched?.includes(order) && `clued ${last.clue}`) ||
      (last?.card === order && "left the hand");
    return what && button(".link", () => stage.goTo(turn), `${what} on turn ${turn}`);
  });
  return el("p.history", steps);
}

function deckDetails({ table, frame, onlooker }) {
  if (onlooker === null) {
    const undrawn = table.cards.slice(table.cards.length - frame.deckSize);
    const chips = undrawn.map((identity) => chip(table, faceOf(table, identity)));
    return [el("h3", "The deck, next card first"), el("p.draws", chips.length ? chips : "Empty.")];
  }
  const grid = faceGrid(table, (face) => {
    const copies = frame.unseen[onlooker][table.faces.indexOf(face)];
    const cell = el("span.cell", el("span", face.rank), copies > 0 && el("small", `×${copies}`));
    return withClasses(cell, { possible: copies });
  });
  return [el("h3", `In the deck or in ${table.players[onlooker]}'s hand`), grid];
}
