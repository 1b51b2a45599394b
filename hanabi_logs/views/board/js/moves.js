// The list of moves.
import { button, el, fill, reveal, withClasses } from "./dom.js";
import { lossFigure } from "./losses.js";

export class MoveList {
  /** `verdictAt(turn)` gives the verdict to mark a turn with, and `lossAt(turn)` the loss. */
  constructor(stage, onPick, verdictAt = () => null, lossAt = () => null) {
    Object.assign(this, { stage, onPick, verdictAt, lossAt });
    this.list = el("div.move-list");
    this.element = el("section.panel.moves", el("h2", "Moves"), this.list);
    stage.onChange(() => this.draw());
    // The list takes the room that the panels above it leave, which changes after it is drawn.
    new ResizeObserver(() => {
      const current = this.list.querySelector(".current");
      if (current) reveal(this.list, current);
    }).observe(this.list);
  }

  draw() {
    const { seenFrames: frames, turn, onlooker } = this.stage;
    const verdicts = frames.map((frame) => this.verdictAt(frame.turn)).join();
    if (this.frames !== frames || this.verdicts !== verdicts) {
      Object.assign(this, { frames, verdicts });
      fill(
        this.list,
        frames.map((frame) => this.row(frame)),
      );
    }
    // From a seat, later moves would name the cards in its hand.
    [...this.list.children].forEach((row, index) =>
      withClasses(row, { current: index === turn, future: index > turn && onlooker !== null }),
    );
    reveal(this.list, this.list.children[turn]);
  }

  row({ turn, text }) {
    const verdict = this.verdictAt(turn);
    const loss = this.lossAt(turn);
    const mark = [loss?.isClear && lossFigure(loss), verdict && el(`i.dot.${verdict}`)];
    return button(".move", () => this.onPick(turn), el("small", turn), el("span", text), mark);
  }
}
