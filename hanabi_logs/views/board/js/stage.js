// The board at one turn of a line of play, from one point of view. Every screen has one.
import { centre, measures } from "./centre.js";
import { el, fill, patch, withClasses, withStyle } from "./dom.js";
import { hands } from "./hands.js";
import { inspector } from "./inspector.js";
import { framesSeenBy } from "./seat.js";
import { faceOf } from "./wire.js";

const MOST_HANDS_IN_ONE_COLUMN = 3;
const MOST_CARDS_IN_HALF_A_PHONE = 3;

export class Stage {
  /** `frames[n]` is turn n. `onlooker` is a seat, or null to see every card. */
  constructor(table, frames, { onlooker = null, notes = [], noteDifferences = [] } = {}) {
    Object.assign(this, { table, frames, onlooker, notes, noteDifferences });
    this.turn = frames.length - 1;
    this.inspected = null; // an order, or "deck"
    this.showsGrids = false;
    this.hasBeliefs = frames[0].hands.flat().some((held) => "believed" in held);
    this.listeners = [];
    const crowded = table.players.length > MOST_HANDS_IN_ONE_COLUMN;
    this.element = el(`div.felt.${crowded ? "many-hands" : "few-hands"}`);
    withClasses(this.element, { "short-hands": table.handSize <= MOST_CARDS_IN_HALF_A_PHONE });
    const rows = Math.ceil(table.players.length / (crowded ? 2 : 1));
    withStyle(this.element, { "--rows": rows, "--suits": table.suits.length });
    this.details = el("div.inspecting");
  }

  /** The frames as the onlooker saw them. Nothing is drawn from any others. */
  get seenFrames() {
    return framesSeenBy(this.frames, this.onlooker);
  }

  get frame() {
    return this.seenFrames[this.turn];
  }

  get lastTurn() {
    return this.frames.length - 1;
  }

  onChange(listener) {
    this.listeners.push(listener);
  }

  /** Changes some of the fields, and draws. */
  set(fields = {}) {
    Object.assign(this, fields);
    this.turn = Math.max(0, Math.min(this.turn, this.lastTurn));
    patch(this.element, [centre(this), hands(this), measures(this)]);
    fill(this.details, inspector(this));
    for (const listener of this.listeners) listener();
  }

  goTo(turn) {
    this.set({ turn });
  }

  inspect(target) {
    this.set({ inspected: target === this.inspected ? null : target });
    this.details.firstChild?.scrollIntoView({ block: "nearest" });
  }

  /** Points at some held cards until the next drawing. */
  highlight(orders, mark = "pointed") {
    for (const slot of this.element.querySelectorAll(".slot")) {
      withClasses(slot, { [mark]: orders.includes(Number(slot.dataset.order)) });
    }
  }

  faceAt(seat, order) {
    return seat === this.onlooker ? undefined : faceOf(this.table, this.table.cards[order]);
  }

  /** They are set against the whole game, so no seat's view has them. */
  differingNotes(isWanted) {
    return this.onlooker === null ? this.noteDifferences.filter(isWanted) : [];
  }

  notesOn(order) {
    // An undated note may have been written later, with what its writer had learnt by then.
    const readable = (note) =>
      this.onlooker === null || (note.seat === this.onlooker && note.fromTurn !== null);
    return this.notes.filter((n) => n.order === order && n.fromTurn <= this.turn && readable(n));
  }
}
