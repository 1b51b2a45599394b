// Marks the glossary's terms in our own sentences, and explains one on hover, tap or focus.
import { el, fill, withAttributes } from "./dom.js";

/** @typedef {[name: string, pattern: string, meaning: string]} Term */

/**
 * @typedef {object} JargonScope
 * @property {string} within Selects the elements whose text is ours.
 * @property {string} except Selects those inside them that hold a user's text.
 * @property {() => string[]} names Those that may stand inside our sentences.
 */

const TIP_MARGIN_PX = 8;
// These open an explanation that has the same term, so a tap on one is never held back.
const OPENERS = ".entry, .slot";
/** @type {Term[]} */
const glossary = [];

/** @param {Term[]} terms */
export function useGlossary(terms) {
  glossary.splice(0, glossary.length, ...terms);
}

/**
 * Keeps the terms under `root` marked, whatever is drawn there later.
 * @param {HTMLElement} root
 * @param {JargonScope} scope
 * @param {AbortSignal} signal Ends it.
 */
export function explainJargon(root, scope, signal) {
  const tip = new JargonTip(root, signal);
  const mark = () => {
    markJargon(root, scope);
    tip.hideIfStale();
    observer.takeRecords(); // of the marks just made
  };
  const observer = new MutationObserver(mark);
  observer.observe(root, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  mark();
}

/**
 * @param {HTMLElement} root
 * @param {JargonScope} scope
 */
function markJargon(root, { within, except, names }) {
  const anyTerm = new RegExp(`\\b(?:${glossary.map((term) => `(${term[1]})`).join("|")})\\b`, "gi");
  for (const element of root.querySelectorAll(within)) {
    for (const text of textsIn(element)) {
      const found = [...text.data.matchAll(anyTerm)];
      if (found.length === 0 || text.parentElement?.closest(`.jargon, ${except}`)) continue;
      const ours = found.filter((match) => !isInName(match, names()));
      const isInControl = Boolean(text.parentElement?.closest("button, a"));
      if (ours.length > 0) text.replaceWith(withTerms(text.data, ours, isInControl));
    }
  }
}

/** @param {Element} element */
function textsIn(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  return texts;
}

/**
 * @param {RegExpExecArray} match
 * @param {string[]} names
 */
function isInName({ 0: words, index, input }, names) {
  /** @param {number} at */
  const isLetter = (at) => /[\p{L}\p{N}]/u.test(input[at] ?? "");
  return names.some((name) => {
    const first = Math.max(0, index - name.length + 1);
    for (let at = first; name && at < index + words.length; at++) {
      if (input.startsWith(name, at) && !isLetter(at - 1) && !isLetter(at + name.length)) return true;
    }
    return false;
  });
}

/**
 * One element, so that a row of flexible boxes keeps the sentence together.
 * @param {string} text
 * @param {RegExpExecArray[]} matches
 * @param {boolean} isInControl Then Tab stops at that control alone.
 */
function withTerms(text, matches, isInControl) {
  let done = 0;
  const parts = matches.map((match) => {
    const before = text.slice(done, match.index);
    done = match.index + match[0].length;
    const place = match.slice(1).findIndex((group) => group !== undefined);
    const term = el("abbr.jargon", match[0]);
    withAttributes(term, { "data-term": place, "aria-description": glossary[place][2] });
    return [before, isInControl ? term : withAttributes(term, { tabindex: 0 })];
  });
  return el("jargon-text", parts, text.slice(done));
}

class JargonTip {
  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    /** @type {HTMLElement} */
    this.element = withAttributes(el("div.jargon-tip"), { popover: "manual", role: "tooltip" });
    /** @type {HTMLElement | null} The term that is being explained. */
    this.term = null;
    this.isTouch = false;
    this.wasShown = false; // for the term under the finger, before it came down
    const options = { capture: true, signal };
    root.addEventListener("pointerover", (event) => this.hover(event), options);
    root.addEventListener("pointerleave", (event) => event.target === root && this.hover(event), options);
    root.addEventListener("focusin", (event) => this.show(termAt(event)), options);
    root.addEventListener("click", (event) => this.tap(event), options);
    document.addEventListener("pointerdown", (event) => this.press(event), options);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.show(null), options);
    document.addEventListener("scroll", () => this.place(), options);
    signal.addEventListener("abort", () => this.element.remove());
  }

  /** @param {PointerEvent} event */
  hover(event) {
    if (event.pointerType !== "touch") this.show(termAt(event));
  }

  /** @param {PointerEvent} event */
  press(event) {
    this.isTouch = event.pointerType === "touch";
    this.wasShown = this.term !== null && this.term === termAt(event);
    if (!this.wasShown) this.show(null);
  }

  /**
   * A first tap on a term only explains it. A second goes on to the button or link around it.
   * @param {MouseEvent} event
   */
  tap(event) {
    const term = termAt(event);
    if (!term || !this.isTouch || term.closest(OPENERS)) return;
    this.show(this.wasShown ? null : term);
    if (this.wasShown) return;
    event.preventDefault();
    event.stopPropagation();
  }

  hideIfStale() {
    if (this.term && !this.term.isConnected) this.show(null);
  }

  /** @param {HTMLElement | null} term */
  show(term) {
    if (term === this.term) return;
    this.term = term;
    this.element.remove();
    if (!term) return;
    const [name, , meaning] = glossary[Number(term.dataset.term)];
    this.root.append(fill(this.element, el("b", name), " ", meaning));
    this.element.showPopover();
    this.place();
  }

  /** Under its term, or over it at the foot of the screen, and never off the side. */
  place() {
    if (!this.term) return;
    const { left, top, bottom } = this.term.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    const fitsBelow = bottom + height + 2 * TIP_MARGIN_PX <= innerHeight;
    style.left = `${Math.max(TIP_MARGIN_PX, Math.min(left, innerWidth - width - TIP_MARGIN_PX))}px`;
    style.top = `${fitsBelow ? bottom + TIP_MARGIN_PX : top - height - TIP_MARGIN_PX}px`;
  }
}

/** @param {Event} event */
function termAt(event) {
  const [target] = event.composedPath();
  return target instanceof HTMLElement && target.matches(".jargon") ? target : null;
}

/**
 * The board's own jargon, or plain words for a team that has no written conventions.
 * @param {{ plainWords?: Record<string, string> }} table
 * @param {string} jargon
 */
export function worded(table, jargon) {
  return table.plainWords?.[jargon] ?? jargon;
}
