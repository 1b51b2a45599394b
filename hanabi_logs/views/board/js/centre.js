// The middle of the table: stacks, deck, tokens, discards, pace and efficiency.
import { card, chip, painted, shape } from "./cards.js";
import { button, el, labelled, withClasses } from "./dom.js";
import { worded } from "./jargon.js";
import { faceOf, facesIn, holds } from "./wire.js";

const MOST_TOKENS_DRAWN = 10;
const MOST_NEXT = 3; // ranks that fit above a stack

export function centre(stage) {
  const { table, frame } = stage;
  return el(
    "div.centre",
    el(
      "div.piles",
      table.suits.map((_, suit) => pile(stage, suit)),
    ),
    el("div.supply", deck(stage), counters(table, frame)),
  );
}

export function measures({ table, frame }) {
  const tiles = (frame.measures ?? []).map(({ name, value, terms, meaning }) => {
    const figure = el("span", worded(table, name), " ", el("b", value));
    const tile = el("div.measure", figure, el("small", terms));
    tile.title = meaning;
    return tile;
  });
  return el("div.measures", tiles);
}

function pile(stage, suit) {
  const { table, frame } = stage;
  const top = faceOf(table, frame.stacks?.[suit].at(-1));
  const { name, paint } = table.suits[suit];
  const stack = top ? card(table, top) : painted(el("span.card.empty", shape(suit)), paint);
  const moved = frame.last?.card;
  const fresh = top && table.cards[moved] === top.identity && !frame.discards.includes(moved);
  const label = `${name} stack: ${top?.rank ?? (frame.stacks ? "empty" : "hidden")}`;
  labelled(withClasses(stack, { fresh }), label);
  return el("div.pile", stack, nextFlag(stage, suit, top), discards(stage, suit));
}

/** Names the ranks that a stack takes next, unless it is simply counting up. */
function nextFlag({ table, frame }, suit, top) {
  const next = facesIn(table, frame.playable).filter((face) => face.suit === suit);
  const ranks = next.map((face) => face.rank).join(" ");
  const obvious =
    ["", String(Number(top?.rank ?? 0) + 1)].includes(ranks) || next.length > MOST_NEXT;
  return !obvious && labelled(el("i.flag.next", `→${ranks}`), `Next: ${ranks}`);
}

/** A suit's discards by rank, with a count where there are several copies. */
function discards({ table, frame }, suit) {
  const thrown = frame.discards.map((order) => table.cards[order]);
  const latest = frame.discards.at(-1) === frame.last?.card ? thrown.at(-1) : null;
  const chips = table.faces
    .filter((face) => face.suit === suit)
    .map((face) => {
      const copies = thrown.filter((identity) => identity === face.identity).length;
      if (!copies) return null;
      const small = chip(table, face);
      if (copies > 1) small.append(el("small", `×${copies}`));
      withClasses(small, { fresh: face.identity === latest, spent: !holds(frame.needed, face) });
      return labelled(small, `${face.name}: ${copies} discarded`);
    });
  return el("div.discards", chips);
}

function deck(stage) {
  const { deckSize, turnsLeft, toMove } = stage.frame;
  const finalRound = turnsLeft !== null && toMove !== null;
  const back = el("span.card.back", el("b.rank", deckSize));
  const caption = finalRound ? `${turnsLeft} to go` : "deck";
  const pack = button(".deck", () => stage.inspect("deck"), back, el("small", caption));
  return labelled(withClasses(pack, { gone: !deckSize }), `Deck: ${deckSize} left`);
}

function counters(table, frame) {
  const lowered = frame.maxScore !== null && frame.maxScore < table.perfectScore;
  const max = lowered && el("small", `max ${frame.maxScore}`);
  return el(
    "dl.counters",
    [el("dt", "Score"), el("dd.score", el("b", frame.score ?? "?"), max)],
    [el("dt", "Clues"), tokens("clue", frame.tokens, table.maxTokens)],
    [el("dt", "Strikes"), tokens("strike", frame.strikes, table.lives)],
  );
}

function tokens(kind, count, most) {
  if (count === null) return labelled(el("dd", el("b", "?")), "hidden");
  const drawn = Array.from({ length: most > MOST_TOKENS_DRAWN ? 0 : most }, (_, index) =>
    withClasses(el(`i.token.${kind}`), { full: index + 1 <= count, half: index + 0.5 === count }),
  );
  return labelled(el("dd", el("b", count), drawn), `${count} of ${most}`);
}
