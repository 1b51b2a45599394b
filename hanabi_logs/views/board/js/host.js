// Keeps one screen in a page, and gives it the keyboard.
import { el, fill } from "./dom.js";
import { guardDoubleClicks, handleKeys } from "./input.js";
import { explainJargon } from "./jargon.js";

const ADDRESS_DELAY_MS = 150; // browsers limit how often a page may change its address

const OUR_WORDS =
  ".turn, .entry, .other-clues, .best-moves, .inspector, .practice .task, .board-key, .belief, " +
  ".measure > span, .team-word .reading, .correction";
const USERS_WORDS = ".reasoning, .note, q, .fault";

export class Host {
  constructor(parent) {
    this.screen = null;
    this.root = el("div.hanabi");
    parent.append(this.root);
    this.listening = new AbortController();
    handleKeys(this.root, () => this.screen?.keys ?? {}, this.listening.signal);
    guardDoubleClicks(this.root, this.listening.signal);
    const names = () => this.screen?.stage?.table.players ?? [];
    const scope = { within: OUR_WORDS, except: USERS_WORDS, names };
    explainJargon(this.root, scope, this.listening.signal);
  }

  show(screen) {
    this.stopScreen();
    this.screen = screen;
    fill(this.root, screen.element);
    screen.stage?.set(); // lists can scroll to the turn only once they are in the page
  }

  /** Changes the page's address, without a request or a step in its history. */
  setAddress(change) {
    clearTimeout(this.addressTimer);
    const { href } = location;
    this.addressTimer = setTimeout(() => {
      if (location.href !== href) return; // the user has gone elsewhere meanwhile
      const url = new URL(location.href);
      change(url);
      history.replaceState(history.state, "", url);
    }, ADDRESS_DELAY_MS);
  }

  stopScreen() {
    this.screen?.transport?.pause();
    this.screen?.stopWaiting?.();
  }

  close() {
    clearTimeout(this.addressTimer);
    this.stopScreen();
    this.listening.abort();
    this.root.remove();
  }
}
