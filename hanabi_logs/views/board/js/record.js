// The screen on which a table game is entered, by clicking or typing.
import { button, el, fill, withAttributes } from "./dom.js";
import { keepConventions, keepDraft, keptDraft } from "./drafts.js";
import { EntryPad } from "./entry.js";
import { boardSection } from "./header.js";
import { MoveList } from "./moves.js";
import { Stage } from "./stage.js";
import { TextEditor } from "./text_editor.js";
import { Transport } from "./transport.js";

const PATIENCE_MS = { Edit: 15_000, Save: 60_000 }; // saving includes the review
const CHANGED_ELSEWHERE = "Another tab has changed this game. Here it is as it stands now.";
const NO_ANSWER =
  "The dashboard has not answered. Check that it is running, then enter this again.";

export class RecordScreen {
  constructor(sheet, send) {
    Object.assign(this, { sheet, send });
    this.awaited = null; // the request that the server has yet to answer
    const stage = new Stage(sheet.table, sheet.frames);
    this.stage = stage;
    this.transport = new Transport(stage);
    this.keys = this.transport.keys;
    this.fault = withAttributes(el("p.fault.sentence"), { role: "alert" });
    this.pad = new EntryPad(
      stage,
      (request) => this.submit(request),
      (why) => fill(this.fault, why),
    );
    this.input = withAttributes(el("input"), {
      "aria-label": "Type a move",
      autocapitalize: "off",
    });
    this.undo = el("div.actions");
    this.warning = el("small.warning");
    this.save = button(".action.primary.save", () => this.ask({ type: "Save" }), "Save and review");
    this.editor = new TextEditor(
      () => this.latestDraft.text,
      (text) => this.submit({ type: "Rewritten", text }),
    );
    const edit = button(".action", () => this.editor.open(), "Edit as text");
    const typing = el("form.typing", this.input, el("button.action", "Add"), edit);
    typing.addEventListener("submit", (event) => this.submitTyped(event));
    const moves = new MoveList(stage, (turn) => this.transport.jump(turn));
    const always = el("div.in-view", this.fault, typing, this.undo, this.warning);
    const task = el("section.panel.task", this.pad.element, always);
    this.element = el(
      "div.screen.record",
      el("div.main", boardSection(stage, this.transport)),
      el("div.side", stage.details, task, moves.element),
      this.editor.element,
    );
  }

  /** Another tab may have taken the game further. */
  get latestDraft() {
    const { draft } = this.sheet;
    const kept = keptDraft(draft.id)?.draft;
    return kept?.revision > draft.revision ? kept : draft;
  }

  /** Whether a sheet is of this game, at a table of the same shape. */
  canShow(sheet) {
    const shape = ({ draft, table }) => [draft.id, table.players, table.suits, table.handSize];
    return JSON.stringify(shape(sheet)) === JSON.stringify(shape(this.sheet));
  }

  update({ sheet, reply }) {
    const answered = this.awaited !== null && reply.id === this.awaited.id;
    if (sheet.draft.conventions !== this.sheet.draft.conventions) keepConventions(sheet.draft);
    this.sheet = sheet;
    if (!answered && this.pad.sheet?.draft.revision === sheet.draft.revision) return;
    const fault = reply.fault ?? (answered && this.awaited.fault);
    const wasText = answered && this.awaited.entry?.type === "Rewritten";
    if (wasText) this.editor.showAnswer(fault);
    if (answered && fault) this.input.value ||= this.awaited.entry?.line ?? "";
    this.waitFor(null);
    this.pad.reset(sheet);
    this.stage.set({ table: sheet.table, frames: sheet.frames, turn: sheet.frames.length });
    this.input.placeholder = `or type: ${sheet.example}`;
    fill(this.fault, !wasText && fault);
    const undo = () => this.submit({ type: "Undo" });
    fill(
      this.undo,
      sheet.lastEntry && [button(".action", undo, "Undo"), el("small", sheet.lastEntry)],
      this.save,
    );
    fill(this.warning, sheet.warning);
    this.keep();
  }

  /** A `pending` entry is sent again if the page reloads, or the server restarts, before it lands. */
  keep(pending) {
    const { draft, title, gameId, lastEntry } = this.sheet;
    keepDraft({ draft, title, gameId, changed: Date.now(), blank: !lastEntry, pending });
  }

  submit(entry) {
    this.ask({ type: "Edit", entry });
  }

  ask(request) {
    if (this.awaited) return;
    const draft = this.latestDraft;
    // The editor has worked from the latest text; any other entry rests on the board on show.
    if (draft !== this.sheet.draft && request.entry?.type !== "Rewritten") {
      const id = this.send({ type: "Edit", draft });
      return this.waitFor({ ...request, id, fault: CHANGED_ELSEWHERE });
    }
    this.keep(request.entry);
    this.waitFor({ ...request, id: this.send({ ...request, draft }) });
  }

  stopWaiting() {
    clearTimeout(this.patience);
  }

  /** Holds back further entries until the server answers, or a dropped connection seems likely. */
  waitFor(request) {
    this.awaited = request;
    this.pad.element.inert = request !== null;
    this.save.disabled = request !== null || this.sheet.frames.length === 1;
    this.stopWaiting();
    const giveUp = () =>
      this.update({ sheet: this.sheet, reply: { ...request, fault: NO_ANSWER } });
    if (request) this.patience = setTimeout(giveUp, PATIENCE_MS[request.type]);
  }

  submitTyped(event) {
    event.preventDefault();
    if (this.awaited || !this.input.value.trim()) return;
    this.submit({ type: "Typed", line: this.input.value });
    this.input.value = "";
  }
}
