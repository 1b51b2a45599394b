// The review's title, and the switches for the point of view.
import { el, switcher } from "./dom.js";
import { worded } from "./jargon.js";

export function gameHeader(game, siteLink, reportButton) {
  const score = el("div.final-score", el("b", game.score), `/${game.table.perfectScore}`);
  const title = el("div.title", el("h1", game.title), el("p", game.facts.join(" · ")));
  return el("header", score, title, reportButton, game.link && siteLink);
}

/** The table and its controls, under the switches if there are any. */
export function boardSection(stage, transport, switches) {
  return el("section.board", switches, stage.element, transport.element);
}

export function viewSwitches(stage) {
  const seats = stage.table.players.map((name, seat) => [name, seat]);
  const onlookers = [["Everyone", null], ...seats];
  return el(
    "div.views",
    switcher("Point of view", onlookers, (onlooker) => stage.set({ onlooker }), stage.onlooker),
    knowledgeSwitch(stage),
  );
}

function knowledgeSwitch(stage) {
  const options = [
    ["Brief", false],
    ["Grids", true],
  ];
  return switcher("Knowledge", options, (showsGrids) => stage.set({ showsGrids }));
}

export function boardKey(stage) {
  return el(
    "p.board-key",
    el("span", "Under each stack, its discards. Under each card, what its holder can prove."),
    el("span", "Slot 1, the newest, is on the left."),
    stage.hasBeliefs && el("span", el("span.belief", "r3"), " believed"),
    stage.hasBeliefs && el("span", "◎ ", worded(stage.table, "a clue's focus")),
    el("span", el("i.key.clued"), "clued"),
    el("span", el("i.critical", "!"), " last copy"),
    stage.differingNotes(() => true).length > 0 && el("span", "≠ a note that differs from us"),
    el("span", "Click a card for more."),
  );
}
