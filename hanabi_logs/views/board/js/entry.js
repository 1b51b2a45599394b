// Entering one move or one hand by clicks. It puts the server's questions, and sends the answers.
import { chooser } from "./chooser.js";
import { button, el, fill } from "./dom.js";
import { cardKeypad, slotKeypad } from "./keypad.js";

export class EntryPad {
  /** `submit(request)` sends an entry; `refuse(reason)` explains an illegal one. */
  constructor(stage, submit, refuse) {
    Object.assign(this, { stage, submit, refuse });
    this.element = el("div.entry-pad");
  }

  reset(sheet = this.sheet) {
    this.sheet = sheet;
    this.unnamed = [...sheet.unnamed];
    const { table, frames, choices, ending } = sheet;
    const { turn, toMove, hands } = frames.at(-1);
    const namings = hands.map(
      (hand, seat) =>
        hand.some((held) => table.cards[held.order] === null) &&
        button(".action", () => this.nameHand(seat), `Enter ${table.players[seat]}'s cards`),
    );
    fill(
      this.element,
      el(
        "h2",
        !ending && el("small", `Turn ${turn + 1}`),
        ending ?? `${table.players[toMove]} to move`,
      ),
      el("div.actions", namings),
      chooser(this.stage, choices, (choice) => this.enterMove(choice)),
    );
  }

  async enterMove(choice) {
    if (choice.fault) return this.refuse(choice.fault);
    const { table, frames } = this.sheet;
    const { toMove, hands } = frames.at(-1);
    const mover = table.players[toMove];
    const questions = {
      card: () => this.askCard(`${choice.name}: which card was it?`, choice.cards, false),
      draw: () => this.askCard(`Which card does ${mover} draw?`, choice.cards, true),
      touched: () => {
        const [, receiver] = choice.move;
        const hand = hands[receiver].map((held) => held.order);
        const known = choice.cards.map((order) => hand.indexOf(order) + 1);
        const keypad = (answer) => slotKeypad(hand.length, known, answer);
        return this.ask(`${choice.name}: which slots does it touch?`, hand, keypad);
      },
    };
    const request = { type: "Clicked", move: choice.move };
    for (const question of choice.asks ?? []) request[question] = await questions[question]();
    this.submit(request);
  }

  async nameHand(seat) {
    const { table, frames } = this.sheet;
    const cards = [];
    for (const [index, { order }] of frames.at(-1).hands[seat].entries()) {
      const question = `${table.players[seat]}'s slot ${index + 1}`;
      cards.push(table.cards[order] ?? (await this.askCard(question, [order], true)));
      const shown = this.stage.table.cards.with(order, cards.at(-1));
      this.stage.set({ table: { ...table, cards: shown } });
    }
    this.submit({ type: "Named", seat, cards });
  }

  async askCard(question, orders, mayBeUnseen) {
    const { table } = this.sheet;
    const keypad = (answer) => cardKeypad(table, this.unnamed, { mayBeUnseen }, answer);
    const identity = await this.ask(question, orders, keypad);
    if (identity !== null) this.unnamed[table.faces.findIndex((f) => f.identity === identity)] -= 1;
    return identity;
  }

  /** The promise is left pending on Cancel, which drops the entry. */
  ask(question, orders, keypad) {
    const cancel = () => {
      this.stage.set({ table: this.sheet.table });
      this.reset();
    };
    this.refuse(null);
    this.stage.goTo(this.stage.lastTurn);
    return new Promise((answer) => {
      const buttons = el("div.actions", button(".link", cancel, "Cancel"));
      fill(this.element, el("h2.sentence", question), keypad(answer), buttons);
      this.stage.highlight(orders);
    });
  }
}
