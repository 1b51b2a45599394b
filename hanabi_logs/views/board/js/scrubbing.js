// Picking a point along an element, by a click, a tap or a sideways drag.

const SLOP = 8; // pixels that a finger may wander before its direction counts

/**
 * A finger that moves up or down is scrolling the page, and picks nothing.
 * @param {HTMLElement} element
 * @param {(share: number) => void} onPick Gets 0 at the left edge, and 1 at the right.
 */
export function onScrub(element, onPick) {
  let start = { x: 0, y: 0 };
  let scrubbing = false;
  /** @param {MouseEvent} event */
  const pick = (event) => {
    const { left, width } = element.getBoundingClientRect();
    onPick((event.clientX - left) / width);
  };
  element.addEventListener("pointerdown", (event) => {
    start = { x: event.clientX, y: event.clientY };
    scrubbing = false;
  });
  element.addEventListener("pointermove", (event) => {
    if (!event.buttons) return;
    const [across, down] = [Math.abs(event.clientX - start.x), Math.abs(event.clientY - start.y)];
    scrubbing ||= event.pointerType === "mouse" || across > Math.max(down, SLOP);
    if (scrubbing) pick(event);
  });
  element.addEventListener("click", pick);
}
