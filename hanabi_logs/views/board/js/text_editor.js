// Mending a recorded game as text.
import { button, el, fill, withAttributes } from "./dom.js";

const CHANGED_SINCE_OPENED =
  "Another tab has changed lines of this game since you opened its text. " +
  "Copy what you need, then cancel and open it again.";

export class TextEditor {
  /**
   * @param {() => string} latestText The game as it stands, in whichever tab it was changed last.
   * @param {(text: string) => void} apply
   * @param {string} label
   */
  constructor(latestText, apply, label = "The game so far") {
    this.latestText = latestText;
    this.apply = apply;
    this.original = "";
    /** @type {HTMLTextAreaElement} */
    this.box = withAttributes(el("textarea"), { autocapitalize: "off", spellcheck: false });
    this.fault = withAttributes(el("p.fault.sentence"), { role: "alert" });
    const actions = el(
      "div.actions",
      button(".action.primary", () => this.submit(), "Apply"),
      button(".link", () => this.element.close(), "Cancel"),
    );
    this.form = el("div.panel", el("label", label, this.box), this.fault, actions);
    /** @type {HTMLDialogElement} */
    this.element = el("dialog.text-editor");
    this.element.addEventListener("close", () => fill(this.element));
    // Escape would close it, and drop what was typed.
    this.element.addEventListener("cancel", (event) => {
      if (this.box.value !== this.original) event.preventDefault();
    });
  }

  open() {
    this.original = this.latestText();
    this.box.value = this.original;
    fill(this.fault);
    fill(this.element, this.form);
    this.element.showModal();
  }

  /** Moves that another tab has entered meanwhile are kept, after the mended text. */
  submit() {
    const latest = this.latestText();
    if (!latest.startsWith(this.original)) return this.showAnswer(CHANGED_SINCE_OPENED);
    this.box.value = `${this.box.value.trimEnd()}\n${latest.slice(this.original.length)}`;
    this.original = latest;
    this.apply(this.box.value);
  }

  /** @param {string | undefined} fault Why the text was refused, if it was. */
  showAnswer(fault) {
    fill(this.fault, fault);
    if (!fault) this.element.close();
  }
}
