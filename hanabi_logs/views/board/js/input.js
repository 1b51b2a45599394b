// Telling what a click or a key is meant for.

const CONTROLS = "button, a, summary";
const FIELDS = "input:not([type=range]), textarea, select, [role=listbox] *";
const TAKES_QUICK_TAPS = "[data-quick-taps]"; // its controls are drawn anew, but stay in place
// Two taps this close together are a double tap. Not every phone counts them for us.
const DOUBLE_TAP = { ms: 400, px: 20 };

/**
 * What the event came from, inside a shadow root too.
 * @param {Event} event
 * @param {string} selector
 */
function sourceOf(event, selector) {
  const [target] = event.composedPath();
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Drops the second half of a double click, if it lands on something that the first brought up.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal Ends it.
 */
export function guardDoubleClicks(root, signal) {
  /** @type {{ click: MouseEvent, control: Element | null } | null} */
  let first = null;
  let isTouch = false;
  /** @type {(one: MouseEvent, other: MouseEvent) => boolean} */
  const isDoubleTap = (one, other) =>
    other.timeStamp - one.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(other.clientX - one.clientX, other.clientY - one.clientY) < DOUBLE_TAP.px;
  /** @param {MouseEvent} click */
  const onClick = (click) => {
    if (click.detail === 0) return; // from the keyboard
    const control = sourceOf(click, CONTROLS);
    const isSecond = first && (isTouch ? isDoubleTap(first.click, click) : click.detail > 1);
    if (isSecond && control !== first?.control && !sourceOf(click, TAKES_QUICK_TAPS)) {
      click.preventDefault();
      click.stopPropagation();
    } else first = { click, control };
  };
  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    isTouch = event.pointerType === "touch";
  };
  root.addEventListener("pointerdown", onPointer, { capture: true, signal });
  root.addEventListener("click", onClick, { capture: true, signal });
}

/**
 * Runs the action that `keys()` has for a key press, unless the press is meant for something else.
 * @param {HTMLElement} root
 * @param {() => Record<string, () => void>} keys
 * @param {AbortSignal} signal Ends it.
 */
export function handleKeys(root, keys, signal) {
  // Space presses a button that Tab has reached, and not one that was clicked a while ago.
  let isTabbing = false;
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { key } = event;
    isTabbing ||= key === "Tab";
    const isPressing = key === " " && isTabbing && sourceOf(event, CONTROLS);
    // Many keyboards need AltGr or Option for a bracket; with an arrow, Alt is the browser's.
    const isModified = event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(key));
    if (sourceOf(event, FIELDS) || isPressing || isModified || !Object.hasOwn(keys(), key)) return;
    event.preventDefault();
    keys()[key]();
  };
  const onPointer = () => {
    isTabbing = false;
  };
  /**
   * Streamlit cannot see our fields, and would take some letters for its shortcuts.
   * @param {KeyboardEvent} event
   */
  const keepTyping = (event) => {
    if (event.key !== "Tab" && sourceOf(event, FIELDS)) event.stopPropagation();
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("pointerdown", onPointer, { capture: true, signal });
  root.addEventListener("keydown", keepTyping, { signal });
}
