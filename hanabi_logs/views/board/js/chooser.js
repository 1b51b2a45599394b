// Picking a move from those that the server offers.
import { painted } from "./cards.js";
import { button, el, labelled } from "./dom.js";

export function chooser(stage, choices, onChoose) {
  const groups = Map.groupBy(choices, (choice) => choice.group);
  const rows = [...groups].map(([group, members]) => {
    const kinds = [...Map.groupBy(members, (choice) => "color" in choice).values()];
    const runs = kinds.map((kind) =>
      el(
        "div",
        kind.map((c) => option(stage, c, onChoose)),
      ),
    );
    return el("div.choices", el("b", group), el("div", runs));
  });
  return el("div.chooser", rows);
}

function option(stage, choice, onChoose) {
  const element = labelled(
    button(".choice", () => onChoose(choice), choice.label),
    choice.name,
  );
  element.classList.toggle("illegal", "fault" in choice);
  for (const type of ["pointerenter", "focus"]) {
    element.addEventListener(type, () => stage.highlight(choice.cards));
  }
  for (const type of ["pointerleave", "blur"]) {
    element.addEventListener(type, () => stage.highlight([]));
  }
  return "color" in choice ? painted(element, stage.table.cluePaints[choice.color]) : element;
}
