// Handing the user a file that the server has sent as text.

const KEEP_MS = 60_000; // the browser reads the file some time after the click

/** @param {{ name: string, html: string }} file */
export function downloadPage({ name, html }) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
