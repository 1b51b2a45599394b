// The games being recorded. The browser keeps them, since a server forgets a tab that reloads or
// sleeps, and every tab when it restarts.
import { button, el, fill } from "./dom.js";

const PREFIX = "hanabi-logs.recording";

/**
 * @typedef {object} Draft As the server knows it.
 * @property {string} id
 * @property {string} started
 * @property {string} text
 * @property {number} revision
 * @property {string} [conventions]
 *
 * @typedef {object} Kept
 * @property {Draft} draft
 * @property {string} title
 * @property {string} [gameId] The id that it has in a library, once saved as it stands.
 * @property {number} changed When, in milliseconds.
 * @property {boolean} [blank] Nothing has been entered but the table's set-up.
 * @property {object} [pending] An entry that the server has not answered.
 */

/**
 * It never replaces a later revision, which another tab may have made.
 * @param {Kept} kept
 */
export function keepDraft(kept) {
  if ((keptDraft(kept.draft.id)?.draft.revision ?? 0) > kept.draft.revision) return;
  localStorage.setItem(`${PREFIX}.${kept.draft.id}`, JSON.stringify(kept));
}

/**
 * The choice of conventions is no revision, so a tab left behind can make it too.
 * @param {Draft} draft
 */
export function keepConventions({ id, conventions }) {
  const kept = keptDraft(id);
  if (kept) keepDraft({ ...kept, draft: { ...kept.draft, conventions } });
}

/**
 * @param {string | null} id
 * @returns {Kept | null}
 */
export function keptDraft(id) {
  return JSON.parse(localStorage.getItem(`${PREFIX}.${id}`) ?? "null");
}

/**
 * On the way to a saved game's review, Streamlit adds a step to the history that names the game.
 * @param {string} query
 */
export function addressedDraft(query) {
  const asked = new URLSearchParams(query);
  const saved = keptDrafts().find((kept) => kept.gameId === asked.get("game"));
  return keptDraft(asked.get("draft")) ?? saved;
}

/** Version 0.1 kept a single draft, as a title and a text under the bare prefix. */
function adoptOldDraft() {
  const old = JSON.parse(localStorage.getItem(PREFIX) ?? "null");
  if (!old) return;
  const now = new Date();
  const id = now.getTime().toString(16);
  const draft = { id, started: now.toISOString(), text: old.text, revision: 0 };
  keepDraft({ draft, title: old.title, changed: 0 });
  localStorage.removeItem(PREFIX);
}

/** The one changed last comes first. */
function keptDrafts() {
  adoptOldDraft();
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(`${PREFIX}.`))
    .flatMap((key) => keptDraft(key.slice(PREFIX.length + 1)) ?? [])
    .filter((kept) => !kept.blank)
    .sort((a, b) => b.changed - a.changed);
}

/** Offers the games that were entered in this browser. */
export class DraftsScreen {
  /** @param {(request: object) => number} send */
  constructor(send) {
    this.send = send;
    this.element = el("div.drafts");
  }

  /** @param {{ saved: string[], reply: { fault?: string } }} data `saved` are games' ids. */
  update(data) {
    const rows = keptDrafts().map((kept, index) => {
      const saved = data.saved.includes(kept.gameId ?? "");
      const discard = () => {
        if (!saved && !confirm(`Discard "${kept.title}"? It has not been saved.`)) return;
        localStorage.removeItem(`${PREFIX}.${kept.draft.id}`);
        this.update(data);
      };
      return el(
        "div.actions",
        button(".action", () => this.resume(kept), index ? "Resume" : "Resume the last game"),
        el("span", kept.title),
        el(`span.pill.${saved ? "sound" : "gamble"}`, saved ? "saved" : "not saved"),
        button(".link", discard, saved ? "Remove from this list" : "Discard"),
      );
    });
    fill(this.element, el("p.fault.sentence", data.reply.fault), rows);
  }

  /** @param {Kept} kept */
  resume({ draft, pending }) {
    this.send({ type: "Edit", draft, entry: pending });
  }
}
