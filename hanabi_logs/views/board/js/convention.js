// A convention's name and level, linked to the H-Group's page on it.
import { el, withAttributes } from "./dom.js";

/**
 * @param {string} lead
 * @param {{ title: string, level: number | null, link: string | null }} convention
 */
export function conventionLine(lead, { title, level, link }) {
  const words = level ? `${title} (level ${level})` : title;
  const elsewhere = { href: link, target: "_blank", rel: "noopener noreferrer" };
  const name = link ? withAttributes(el("a.link", `${words} ↗`), elsewhere) : words;
  return el("p.evidence.convention", el("b", `${lead}: `), name);
}
