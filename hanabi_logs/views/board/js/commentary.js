// One turn in words: its findings, the clue's readings, the odds and hindsight.
import { button, el } from "./dom.js";
import { verdictPill } from "./ledger.js";

export function turnHeading(frame) {
  return el("h2", el("small", `Turn ${frame.turn}`), frame.text);
}

/** What the review says of the turn on show. `screen` is the review's screen. */
export function commentary(screen) {
  const { game, stage } = screen;
  const { clue, odds, hindsight } = game.comments[stage.turn];
  return [
    game.entries.filter((entry) => entry.turn === stage.turn).map((e) => finding(screen, e)),
    clue && clueReading(game.table.players, clue),
    odds && el("p.evidence", el("b", "Odds "), odds),
    hindsight && el("p.evidence", el("b", "Hindsight "), hindsight),
  ];
}

function finding(screen, entry) {
  const dismissed = screen.dismissed.has(entry);
  const effects = screen.game.entries.filter((e) => e.causeTurn === entry.turn && e.turn !== entry.turn);
  const jump = (words, turn) => button(".link", () => screen.showTurn(turn), `${words} turn ${turn}`);
  const dismiss = () => screen.setDismissed(entry, !dismissed);
  return el(
    `div.finding.${dismissed ? "dismissed" : entry.verdict}`,
    el(
      "div.tags",
      verdictPill(entry),
      entry.convention && el("small", `Convention: ${entry.convention}`),
      entry.lostPerfect && el("small", "★ lost the perfect score"),
    ),
    el("p", entry.text),
    el(
      "div.actions",
      entry.lines.map((line) => button(".action", () => screen.enterLine(line), line.title)),
      entry.causeTurn !== entry.turn && jump("Cause:", entry.causeTurn),
      effects.map((effect) => jump("Led to", effect.turn)),
      screen.send && entry.seat !== null && button(".link", dismiss, dismissed ? "Restore" : "Dismiss"),
    ),
  );
}

function clueReading(players, clue) {
  const pill = (word) => el(`span.pill.${word}`, word);
  const reading = (who, text) => [el("dt", who), el("dd", text)];
  const [giver, receiver] = [players[clue.giver], players[clue.receiver]];
  return el(
    "div.clue-reading",
    el("div.tags", el("b", `Clue: ${clue.reading}`), pill(clue.verdict), pill(clue.response)),
    el(
      "dl",
      clue.meant === clue.taken
        ? reading("Both read", clue.meant)
        : [reading(`${giver} meant`, clue.meant), reading(`${receiver} read`, clue.taken)],
    ),
  );
}
