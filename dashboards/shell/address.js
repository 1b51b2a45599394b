// Tells the page that its user has changed the address: by Back, Forward or a link to the same page.

/**
 * @param {object} component
 * @param {{ arrival: Record<string, string[]> }} component.data The query that the page opened with.
 * @param {(name: string, value: unknown) => void} component.setTriggerValue
 * @returns {() => void} Ends it.
 */
export default function watchAddress({ data, setTriggerValue }) {
  const listening = new AbortController();
  const { signal } = listening;
  const page = location.pathname;
  /**
   * Streamlit goes first, and it alone sees to a change of page.
   * @param {{ pathname: string, search: string }} address
   */
  const tell = ({ pathname, search }) => {
    if (pathname === page) setTimeout(() => setTriggerValue("address", { search }));
  };
  /** @param {MouseEvent} click */
  const onClick = (click) => {
    const link = click.target instanceof Element && click.target.closest(".stPageLink a");
    const isElsewhere = click.ctrlKey || click.metaKey || click.shiftKey;
    if (link instanceof HTMLAnchorElement && !isElsewhere) tell(link);
  };
  addEventListener("popstate", () => tell(location), { signal });
  addEventListener("click", onClick, { capture: true, signal });
  // Back may have come before this script did.
  const asked = new URLSearchParams(location.search);
  const now = Object.fromEntries([...asked.keys()].map((name) => [name, asked.getAll(name)]));
  if (JSON.stringify(now) !== JSON.stringify(data.arrival)) tell(location);
  return () => listening.abort();
}
