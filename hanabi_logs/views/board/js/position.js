// The Position screen: set a position up by taps or as text, and then look into its moves.
import { button, el, fill, withAttributes, withClasses } from "./dom.js";
import { Exchange } from "./exchange.js";
import { menu } from "./menus.js";
import { analysisParts } from "./position_analysis.js";
import { PositionEditor } from "./position_editor.js";
import { TextEditor } from "./text_editor.js";

/**
 * @typedef {import("./position_analysis.js").PositionPlace} PositionPlace
 *
 * @typedef {object} PositionSheet
 * @property {string} address
 * @property {PositionPlace} place
 * @property {import("./arranging.js").Editor} editor
 * @property {import("./position_analysis.js").Analysis | null} analysis Null while it is set up.
 * @property {string | null} fault Why it cannot be analysed.
 * @property {Record<string, string>} profiles
 * @property {string} example
 */

export class PositionScreen {
  /**
   * @param {PositionSheet} sheet
   * @param {(request: object) => number} send
   */
  constructor(sheet, send) {
    this.sheet = sheet;
    this.exchange = new Exchange(send, (fault) => this.refuse(fault));
    this.editing = new PositionEditor(sheet.editor, () => this.sendTap());
    this.textAtOpening = "";
    this.textEditor = new TextEditor(
      () => this.textAtOpening,
      (text) => this.go({ text, tried: [], isEditing: false }),
      "The position as text",
    );
    this.isTapAwaited = false;
    this.fault = withAttributes(el("p.fault.sentence"), { role: "alert" });
    this.body = el("div.screen.position");
    this.element = el("div", this.body, this.textEditor.element);
    /** @type {Record<string, () => void>} */
    this.keys = {};
  }

  /** @param {{ sheet: PositionSheet, reply: import("./exchange.js").Reply }} news */
  update({ sheet, reply }) {
    if (!this.exchange.accepts(reply, sheet.address)) return;
    if (reply.fault) return this.refuse(reply.fault);
    // The table has been drawn for a tap already, and drawing it again would lose the next one.
    const isDrawn = this.isTapAwaited && reply.id !== undefined;
    this.sheet = sheet;
    if (!isDrawn) this.draw();
    this.refuse(sheet.fault);
  }

  stopWaiting() {
    this.exchange.stopWaiting();
  }

  /** @param {string | null} fault */
  refuse(fault) {
    this.body.inert = false;
    const isTyping = this.textEditor.element.open;
    if (isTyping) this.textEditor.showAnswer(fault ?? undefined);
    fill(this.fault, (!isTyping || fault === this.sheet.fault) && fault);
  }

  openText() {
    this.textAtOpening = this.sheet.place.text;
    this.textEditor.open();
  }

  sendTap() {
    const { arrangement } = this.editing;
    this.exchange.ask({ type: "ShowPosition", place: this.sheet.place, arrangement });
    this.isTapAwaited = true;
  }

  /**
   * @param {Partial<PositionPlace>} change
   * @param {import("./arranging.js").Arrangement} [arrangement]
   */
  go(change, arrangement) {
    const place = { ...this.sheet.place, ...change };
    this.exchange.ask({ type: "ShowPosition", place, arrangement });
    this.isTapAwaited = false;
    this.body.inert = true;
  }

  draw() {
    const { analysis, place, editor } = this.sheet;
    withClasses(this.body, { "setting-up": !analysis, branched: place.tried.length });
    this.keys = {};
    if (!analysis) {
      this.editing.reset(editor);
      return fill(this.body, this.setUpParts());
    }
    const { stage, main, side } = analysisParts(analysis, place, (change) => this.go(change));
    this.keys = { Escape: () => stage.inspect(null) };
    const profiles = Object.entries(this.sheet.profiles);
    const header = this.header(
      "What should I have done here?",
      menu("Conventions", profiles, place.conventions, (conventions) => this.go({ conventions })),
      button(".action", () => this.go({ isEditing: true }), "Edit"),
      button(".action", () => this.openText(), "As text"),
      shareButton(),
    );
    fill(this.body, header, el("div.main", main), el("div.side", this.fault, side));
    if (place.tried.length) stage.element.scrollIntoView({ block: "nearest" });
  }

  setUpParts() {
    const { editing, sheet } = this;
    const { seats, variants, arrangement } = sheet.editor;
    /** @param {Partial<import("./arranging.js").Arrangement>} fields */
    const reseat = (fields) => this.go({}, { ...editing.arrangement, ...fields });
    /** @type {(values: (string | number)[]) => [string, string][]} */
    const options = (values) => values.map((value) => [String(value), String(value)]);
    const analyse = () => this.go({ isEditing: false }, editing.arrangement);
    // Links, so that Back returns to what was set up.
    /** @type {(text: string, href: string) => HTMLElement} */
    const link = (text, href) => withAttributes(el("a.link", text), { href });
    const actions = el(
      "div.actions",
      button(".action", () => this.openText(), "Type it"),
      link("Example", `position?${new URLSearchParams({ text: sheet.example })}`),
      link("Clear", "position"),
      button(".action.primary.save", analyse, "Analyse"),
    );
    const hint = "Tap what you want to set. The mover's cards may stay unknown.";
    return [
      this.header(
        hint,
        menu("Players", options(seats), String(arrangement.seats), (n) => reseat({ seats: +n })),
        menu("Variant", options(variants), arrangement.variant, (variant) => reseat({ variant })),
      ),
      el("div.main", editing.table),
      el("div.side", el("section.panel.task", editing.pad, el("div.in-view", this.fault, actions))),
    ];
  }

  /**
   * @param {string} caption
   * @param {HTMLElement[]} controls
   */
  header(caption, ...controls) {
    const title = el("div.title", el("h1", "Position"), el("p", caption));
    return el("header", title, el("div.actions.controls", controls));
  }
}

/** Shows the address, since a page that is not served over HTTPS may not use the clipboard. */
function shareButton() {
  const holder = el("span.actions.share");
  const share = async () => {
    /** @type {HTMLInputElement} */
    const box = withAttributes(el("input"), { readonly: "", "aria-label": "Address to send" });
    box.value = location.href;
    const said = el("small", "Copy this");
    fill(holder, box, said);
    box.select();
    await navigator.clipboard?.writeText(box.value).then(
      () => fill(said, "Copied"),
      () => {},
    );
  };
  return fill(holder, button(".action", share, "Copy link"));
}
