// The list of moves.
import { button, el, fill, reveal, withClasses } from "./dom.js";

export class MoveList {
  /** `verdictAt(turn)` gives the verdict to mark a turn with, if it has one. */
  constructor(stage, onPick, verdictAt = () => null) {
    Object.assign(this, { stage, onPick, verdictAt });
    this.list = el("div.move-list");
    this.element = el("section.panel.moves", el("h2", "Moves"), this.list);
    stage.onChange(() => this.draw());
  }

  draw() {
    const { frames, turn, onlooker } = this.stage;
    if (this.frames !== frames) {
      this.frames = frames;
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
    const mark = verdict && el(`i.dot.${verdict}`);
    return button(".move", () => this.onPick(turn), el("small", turn), el("span", text), mark);
  }
}
