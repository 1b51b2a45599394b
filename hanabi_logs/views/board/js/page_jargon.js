// The entry from Streamlit for a page that has no board, but shows a review's sentences.
import { explainJargon } from "./jargon.js";

/** @param {{ data: { within: string, except: string, names: string[] } }} component */
export function explainPage({ data }) {
  // Streamlit calls this again whenever the data changes, and cleans up only at the end.
  pageExplaining?.abort();
  pageExplaining = new AbortController();
  explainJargon(document.body, { ...data, names: () => data.names }, pageExplaining.signal);
  return () => pageExplaining?.abort();
}

/** @type {AbortController | undefined} */
let pageExplaining;
