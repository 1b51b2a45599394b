// Stepping: the buttons, the slider, autoplay and hanab.live's keys.
import { button, el, fill, labelled, svg, withAttributes } from "./dom.js";

const AUTOPLAY_MS = 1100;
const ICONS = {
  first: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 4.5 17 6l-6 6 6 6-1.5 1.5L8 12z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M8.5 4.5 7 6l6 6-6 6 1.5 1.5L16 12z",
  last: "M17 5h2v14h-2zM5 5v14l11-7z",
};

export class Transport {
  constructor(stage) {
    this.stage = stage;
    this.timer = null;
    const round = stage.table.players.length;
    this.keys = {
      ArrowLeft: () => this.jump(stage.turn - 1),
      ArrowRight: () => this.jump(stage.turn + 1),
      "[": () => this.jump(stage.turn - round),
      "]": () => this.jump(stage.turn + round),
      Home: () => this.jump(0),
      End: () => this.jump(stage.lastTurn),
      " ": () => this.toggleAutoplay(),
      Escape: () => stage.inspect(null),
    };
    this.playButton = iconButton("play", "Autoplay (Space)", this.keys[" "]);
    this.slider = withAttributes(el("input"), { type: "range", "aria-label": "Turn" });
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    this.counter = el("output.turn-counter");
    this.caption = el("p.caption");
    this.element = el(
      "div.transport",
      this.caption,
      iconButton("first", "First turn (Home)", this.keys.Home),
      iconButton("back", "Back (←, or [ for a round)", this.keys.ArrowLeft),
      this.playButton,
      iconButton("forward", "Forward (→, or ] for a round)", this.keys.ArrowRight),
      iconButton("last", "Last turn (End)", this.keys.End),
      this.slider,
      this.counter,
    );
    stage.onChange(() => this.draw());
  }

  draw() {
    const { turn, lastTurn, frame } = this.stage;
    fill(this.caption, frame.text);
    Object.assign(this.slider, { max: lastTurn, value: turn });
    fill(this.counter, el("b", turn), ` / ${lastTurn}`);
  }

  jump(turn) {
    this.pause();
    this.stage.goTo(turn);
  }

  toggleAutoplay() {
    if (this.timer) return this.pause();
    const { stage } = this;
    stage.goTo(stage.turn === stage.lastTurn ? 0 : stage.turn + 1);
    this.timer = setInterval(() => {
      stage.goTo(stage.turn + 1);
      if (stage.turn === stage.lastTurn) this.pause();
    }, AUTOPLAY_MS);
    fill(this.playButton, icon("pause"));
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = null;
    fill(this.playButton, icon("play"));
  }
}

function iconButton(name, label, onClick) {
  return labelled(button(`.icon.${name}-button`, onClick, icon(name)), label);
}

function icon(name) {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}
