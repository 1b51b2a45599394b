// The review's title, and the switches for the point of view.
import { el, switcher, withAttributes } from "./dom.js";

export function gameHeader(game, stage) {
  const score = el("div.final-score", el("b", game.score), `/${game.table.perfectScore}`);
  const title = el("div.title", el("h1", game.title), el("p", game.facts.join(" · ")));
  return el("header", score, title, game.link && siteLink(game.link, stage));
}

export function viewSwitches(stage) {
  const seats = stage.table.players.map((name, seat) => [name, seat]);
  const onlookers = [["Everyone", null], ...seats];
  return el(
    "div.views",
    switcher("Point of view", onlookers, (onlooker) => stage.set({ onlooker })),
    knowledgeSwitch(stage),
  );
}

export function knowledgeSwitch(stage) {
  const options = [["Brief", false], ["Grids", true]];
  return switcher("Knowledge", options, (showsGrids) => stage.set({ showsGrids }));
}

export function boardKey(stage) {
  return el(
    "p.board-key",
    el("span", "Newest card on the left. Under each, what its holder can prove."),
    stage.hasBeliefs && el("span", el("span.belief", "r3"), " believed"),
    el("span", el("i.key.clued"), "clued"),
    el("span", el("i.critical", "!"), " last copy"),
    el("span", "Click a card for more."),
  );
}

function siteLink(link, stage) {
  const anchor = el("a.action", "Open on hanab.live ↗");
  // The site numbers a position by the move to come.
  stage.onChange(() => (anchor.href = `${link}#${stage.turn + 1}`));
  return withAttributes(anchor, { target: "_blank", rel: "noopener noreferrer" });
}
