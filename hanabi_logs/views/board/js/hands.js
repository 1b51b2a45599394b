// The hands, newest card on the left, with what each holder knows beneath.
import { card } from "./cards.js";
import { button, el, labelled, withAttributes, withClasses, withStyle } from "./dom.js";
import { beliefTag, knowledgeGrid, knowledgeSummary } from "./knowledge.js";
import { holds } from "./wire.js";

export function hands(stage) {
  const { table, frame } = stage;
  const element = el(
    "div.hands",
    frame.hands.map((_, seat) => hand(stage, seat)),
  );
  return withStyle(element, { "--hand-size": table.handSize });
}

function hand(stage, seat) {
  const { table, frame } = stage;
  const toMove = frame.toMove === seat;
  const name = el("b.name", table.players[seat]);
  name.title = table.players[seat];
  const who = el("div.who", name, toMove && el("small", "to move"));
  const slots = frame.hands[seat].map((held, index) => slot(stage, seat, held, index + 1));
  return withClasses(el("div.hand", who, el("div.slots", slots)), { "to-move": toMove });
}

function slot(stage, seat, held, number) {
  const { table, frame } = stage;
  const face = stage.faceAt(seat, held.order);
  const { proven } = held;
  const critical = face && holds(frame.critical, face);
  const picture = withClasses(card(table, face), { clued: held.touched });
  if (frame.last?.drawn === held.order) picture.append(el("i.flag.drawn", "new"));
  if (critical) picture.append(el("i.critical", "!"));
  if (frame.last?.touched?.includes(held.order)) picture.append(el("i.flag", frame.last.clue));
  const differs = stage.differingNotes((note) => note.order === held.order).length;
  if (stage.notesOn(held.order).length) picture.append(el("i.noted", differs ? "≠" : "✎"));
  const knowledge = stage.showsGrids
    ? knowledgeGrid(table, held, proven)
    : knowledgeSummary(table, proven);
  const element = button(
    ".slot",
    () => stage.inspect(held.order),
    picture,
    knowledge,
    stage.hasBeliefs && el("span.beliefs", beliefTag(table, held, proven)),
  );
  const words = [face?.name ?? "unknown card", held.touched && "clued", critical && "critical"];
  labelled(element, `${table.players[seat]}, slot ${number}: ${words.filter(Boolean).join(", ")}`);
  withAttributes(element, { "data-order": held.order });
  return withClasses(element, { inspected: stage.inspected === held.order });
}
