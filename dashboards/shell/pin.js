// Adds a choice to the page's address, without a step in its history.

/** @param {{ data: { page: string, name: string, value: string } }} component */
export default function pin({ data }) {
  const url = new URL(location.href);
  if (!url.pathname.endsWith(`/${data.page}`) || url.searchParams.has(data.name)) return;
  url.searchParams.set(data.name, data.value);
  history.replaceState(history.state, "", url);
}
