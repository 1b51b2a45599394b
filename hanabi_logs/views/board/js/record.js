// The screen on which a table game is entered, by clicking or typing.
import { button, el, fill, withAttributes } from "./dom.js";
import { EntryPad } from "./entry.js";
import { boardSection } from "./header.js";
import { MoveList } from "./moves.js";
import { Stage } from "./stage.js";
import { Transport } from "./transport.js";

// The server forgets a tab that reloads or sleeps, so the browser keeps the text too.
const DRAFT = "hanabi-logs.recording";
const PATIENCE_MS = 15_000;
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
    const typing = el("form.typing", this.input, el("button.action", "Add"));
    typing.addEventListener("submit", (event) => this.submitTyped(event));
    // Streamlit cannot see that this is a field, and would take some letters for its shortcuts.
    typing.addEventListener("keydown", (event) => event.stopPropagation());
    const moves = new MoveList(stage, (turn) => this.transport.jump(turn));
    const always = el("div.in-view", this.fault, typing, this.undo);
    const task = el("section.panel.task", this.pad.element, always);
    this.element = el(
      "div.screen.record",
      el("div.main", boardSection(stage, this.transport)),
      el("div.side", stage.details, task, moves.element),
    );
  }

  update({ sheet, reply }) {
    const answered = this.awaited !== null && reply.id === this.awaited.id;
    if (!answered && this.pad.sheet?.text === sheet.text) return;
    if (answered && reply.fault) this.input.value ||= this.awaited.line ?? "";
    this.sheet = sheet;
    this.waitFor(null);
    this.pad.reset(sheet);
    this.stage.set({ table: sheet.table, frames: sheet.frames, turn: sheet.frames.length });
    this.input.placeholder = `or type: ${sheet.example}`;
    fill(this.fault, answered && reply.fault);
    const undo = () => this.submit({ type: "Undo" });
    fill(
      this.undo,
      sheet.lastEntry && [button(".action", undo, "Undo"), el("small", sheet.lastEntry)],
    );
    if (!sheet.lastEntry) return;
    localStorage.setItem(DRAFT, JSON.stringify({ title: sheet.title, text: sheet.text }));
  }

  submit(request) {
    if (this.awaited) return;
    this.waitFor({ ...request, id: this.send(request) });
  }

  /** Holds back further entries until the server answers, or a dropped connection seems likely. */
  waitFor(request) {
    this.awaited = request;
    this.pad.element.inert = request !== null;
    clearTimeout(this.patience);
    const giveUp = () =>
      this.update({ sheet: this.sheet, reply: { ...request, fault: NO_ANSWER } });
    if (request) this.patience = setTimeout(giveUp, PATIENCE_MS);
  }

  submitTyped(event) {
    event.preventDefault();
    if (this.awaited || !this.input.value.trim()) return;
    this.submit({ type: "Typed", line: this.input.value });
    this.input.value = "";
  }
}

/** Offers the game that was last entered in this browser, if there is one. */
export function resumeScreen(send) {
  const draft = JSON.parse(localStorage.getItem(DRAFT));
  const resume = () => send({ type: "Resume", text: draft.text });
  const offer = draft && [
    button(".action", resume, "Resume the last game"),
    el("span.muted", draft.title),
  ];
  return { element: el("div.actions", offer) };
}
