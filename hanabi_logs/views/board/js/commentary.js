// One turn in words: its findings, the clue's readings, the odds and hindsight.
import { conventionLine } from "./convention.js";
import { button, el } from "./dom.js";
import { effectsOf, verdictPill } from "./ledger.js";

export function turnHeading(frame) {
  return el("h2", el("small", `Turn ${frame.turn}`), frame.text);
}

/** What the review says of the turn on show. `screen` is the review's screen. */
export function commentary(screen) {
  const { game, stage } = screen;
  const { advice, clue, convention, forecast, odds, hindsight } = game.comments[stage.turn];
  return [
    game.entries.filter((entry) => entry.turn === stage.turn).map((e) => finding(screen, e)),
    screen.bestMovesList(),
    stage.onlooker === null && reasoning(game.reasoning[stage.turn - 1]),
    clue && clueReading(game.table.players, clue),
    convention && conventionLine("Convention", convention),
    stage
      .differingNotes((note) => note.turn === stage.turn)
      .map((note) => differingNote(game.table.players, note)),
    advice && el("p.evidence", el("b", "Advice. "), advice),
    forecast && el("p.evidence", el("b", "Forecast. "), forecast),
    odds && el("p.evidence", el("b", "Odds. "), odds),
    hindsight && el("p.evidence", el("b", "Hindsight. "), hindsight),
  ];
}

function reasoning(text) {
  return text ? el("div.evidence", el("b", "The player's reasoning"), el("p.reasoning", text)) : null;
}

function differingNote(players, { seat, card, text, ours }) {
  return el("p.evidence", el("b", `${players[seat]}'s note on ${card}: `), el("q", text), ` ${ours}`);
}

function finding(screen, entry) {
  const dismissed = screen.dismissed.has(entry);
  const { entries } = screen.game;
  const root = entries[entry.root];
  const jump = (words, turn) =>
    button(".link", () => screen.showTurn(turn), `${words} turn ${turn}`);
  const dismiss = () => screen.setDismissed(entry, !dismissed);
  return el(
    `div.finding.${dismissed ? "dismissed" : entry.verdict}`,
    el(
      "div.tags",
      verdictPill(entry, dismissed),
      entry.lostPerfect && el("small", "★ lost the perfect score"),
    ),
    el("p", entry.text),
    entry.convention && conventionLine("See", entry.convention),
    el(
      "div.actions",
      entry.lines.map((line) => button(".action", () => screen.enterLine(line), line.title)),
      entry.lineOnRequest &&
        button(".action", () => screen.openLine(entry.lineOnRequest), "Better line"),
      root !== entry && jump("Cause:", root.turn),
      effectsOf(entries, entry).map((effect) => jump("Led to", effect.turn)),
      screen.send &&
        !screen.readOnly &&
        entry.seat !== null &&
        button(".link", dismiss, dismissed ? "Restore" : "Dismiss"),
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
        ? reading("As both read it", clue.meant)
        : [
            reading(`As ${giver} gave it`, clue.meant),
            reading(`As ${receiver} took it`, clue.taken),
          ],
    ),
  );
}
