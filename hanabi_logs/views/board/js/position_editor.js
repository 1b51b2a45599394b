// Setting a position up by taps. It is drawn at once; the server then says if it is possible.
import { cardsUnplaced, copiesLeft, DENIED, handsWith, toldAfterTap } from "./arranging.js";
import { chip, painted } from "./cards.js";
import { button, el, fill, labelled, withAttributes, withClasses } from "./dom.js";
import { cardKeypad } from "./keypad.js";
import { tableToArrange } from "./position_table.js";
import { faceOf } from "./wire.js";

/**
 * @typedef {import("./arranging.js").Arrangement} Arrangement
 * @typedef {{ part: "hand", seat: number, index: number }} PickedSlot
 * @typedef {{ part: "stacks" | "discards" | "deck" } | PickedSlot} Picked
 */

export class PositionEditor {
  /**
   * @param {import("./arranging.js").Editor} editor
   * @param {() => void} onChange
   */
  constructor(editor, onChange) {
    this.editor = editor;
    this.arrangement = editor.arrangement;
    this.onChange = onChange;
    /** @type {Picked} */
    this.picked = { part: "stacks" };
    this.table = withAttributes(el("section.board"), { "data-quick-taps": "" });
    this.pad = withAttributes(el("div.entry-pad"), { "data-quick-taps": "" });
  }

  /** @param {import("./arranging.js").Editor} editor */
  reset(editor) {
    const { picked } = this;
    this.editor = editor;
    this.arrangement = editor.arrangement;
    const isGone = picked.part === "hand" && !this.arrangement.hands[picked.seat]?.[picked.index];
    this.pick(isGone ? { part: "stacks" } : picked);
  }

  /** @param {Picked} picked */
  pick(picked) {
    const isAnother = picked !== this.picked;
    this.picked = picked;
    refill(this.table, tableToArrange(this));
    refill(this.pad, this.padFor(picked));
    // On a phone, the pad may have come to cover it.
    if (isAnother) this.table.querySelector(".inspected")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Picked} picked */
  padFor(picked) {
    if (picked.part === "hand") return this.slotPad(picked);
    if (picked.part === "stacks") return this.stacksPad();
    return picked.part === "deck" ? this.deckPad() : this.discardsPad();
  }

  /**
   * @param {Partial<Arrangement>} fields
   * @param {Picked} next
   */
  change(fields, next = this.picked) {
    this.arrangement = { ...this.arrangement, ...fields };
    this.pick(next);
    this.onChange();
  }

  stacksPad() {
    const { table, copies, stacks } = this.editor;
    /** @param {number} identity */
    const setTop = (identity) => {
      const index = table.faces.findIndex((face) => face.identity === identity);
      const [now, { suit }] = [this.arrangement.stacks, table.faces[index]];
      this.change({ stacks: now.with(suit, now[suit].at(-1) === identity ? [] : stacks[index]) });
    };
    return [
      el("h2", "Stacks ", el("small", "Tap each top card. Tap it again for an empty stack.")),
      cardKeypad(table, copies, { mayBeUnseen: false }, setTop),
    ];
  }

  discardsPad() {
    const { editor, arrangement } = this;
    const { discards } = arrangement;
    const thrown = discards.map((identity, index) => {
      const face = faceOf(editor.table, identity);
      const remove = () => this.change({ discards: discards.toSpliced(index, 1) });
      return labelled(button(".choice", remove, chip(editor.table, face), "×"), `Remove ${face.name}`);
    });
    /** @param {number} identity */
    const add = (identity) => this.change({ discards: [...discards, identity] });
    return [
      el("h2", "Discards ", el("small", "Those that matter are enough: trash can be left out.")),
      cardKeypad(editor.table, copiesLeft(editor, arrangement), { mayBeUnseen: false }, add),
      thrown.length > 0 && el("div.keys", thrown),
    ];
  }

  deckPad() {
    const { cardsLeft } = this.arrangement;
    const most = cardsUnplaced(this.editor, this.arrangement);
    /** @type {(count: number | null, text: string) => HTMLElement} */
    const key = (count, text) =>
      withClasses(
        button(".choice", () => this.change({ cardsLeft: count }), text),
        { ticked: count === cardsLeft },
      );
    const counts = Array.from({ length: most + 1 }, (_, count) => key(count, String(count)));
    return [
      el("h2", "Cards left in the deck ", el("small", "The rest are taken to be discarded.")),
      el("div.keys", counts, key(null, "All that are not listed")),
    ];
  }

  /** @param {PickedSlot} slot */
  slotPad(slot) {
    const { editor, arrangement } = this;
    const name = editor.table.players[slot.seat];
    const emptied = { ...arrangement, hands: handsWith(arrangement, slot, { card: null }) };
    const isLast = slot.index + 1 === arrangement.hands[slot.seat].length;
    /** @param {number | null} card */
    const setCard = (card) => {
      const next = isLast ? slot : { ...slot, index: slot.index + 1 };
      this.change({ hands: handsWith(arrangement, slot, { card }) }, next);
    };
    return [
      el("h2", `${name}'s slot ${slot.index + 1}`),
      cardKeypad(editor.table, copiesLeft(editor, emptied), { mayBeUnseen: true }, setCard),
      el("small", `What clues have told ${name}. Tap twice for what it is not.`),
      el(
        "div.keys",
        editor.clueWords.map((_, index) => this.clueKey(slot, index)),
      ),
    ];
  }

  /**
   * @param {PickedSlot} slot
   * @param {number} index Of the clue's word.
   */
  clueKey(slot, index) {
    const { clueWords, table } = this.editor;
    const [word, { told }] = [clueWords[index], this.arrangement.hands[slot.seat][slot.index]];
    const toggle = () =>
      this.change({ hands: handsWith(this.arrangement, slot, { told: toldAfterTap(told, word) }) });
    const key = labelled(button(".choice.clue-key", toggle, word), `told ${word}`);
    withAttributes(key, { "aria-pressed": told.includes(word) });
    withClasses(key, { denied: told.includes(DENIED + word) });
    return index < table.cluePaints.length ? painted(key, table.cluePaints[index]) : key;
  }
}

/**
 * As `fill`, but the keyboard's focus stays on the button in the same place.
 * @param {HTMLElement} element
 * @param {unknown} content
 */
function refill(element, content) {
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = buttons().findIndex((one) => one.matches(":focus-visible"));
  fill(element, content);
  buttons()[focused]?.focus();
}
