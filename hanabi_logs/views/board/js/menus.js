// Small controls with a label: a menu, a tick box and a counter.
import { button, el, labelled, withAttributes } from "./dom.js";

/**
 * @param {string} label
 * @param {[string, string][]} options Each one's value and title.
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function menu(label, options, chosen, onChoose) {
  const items = options.map(([value, title]) => withAttributes(el("option", title), { value }));
  /** @type {HTMLSelectElement} */
  const select = withAttributes(el("select", items), { "aria-label": label });
  select.value = chosen;
  select.addEventListener("change", () => onChoose(select.value));
  return el("label.menu", el("small", label), select);
}

/**
 * @param {string} label
 * @param {boolean} isTicked
 * @param {(isTicked: boolean) => void} onChange
 */
export function tickBox(label, isTicked, onChange) {
  /** @type {HTMLInputElement} */
  const box = withAttributes(el("input"), { type: "checkbox" });
  box.checked = isTicked;
  box.addEventListener("change", () => onChange(box.checked));
  return el("label.tick-box", box, label);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {{ least?: number, most: number, step?: number }} range
 * @param {(value: number) => void} onChange
 */
export function stepper(label, value, { least = 0, most, step = 1 }, onChange) {
  /** @type {(sign: string, words: string, next: number) => HTMLElement} */
  const key = (sign, words, next) => {
    const within = Math.max(least, Math.min(next, most));
    const element = button(".choice", () => onChange(within), sign);
    element.disabled = within === value;
    return labelled(element, `${label}: ${words}`);
  };
  const keys = [key("−", "fewer", value - step), el("b", value), key("+", "more", value + step)];
  return el("div.stepper", el("small", label), el("span", keys));
}
