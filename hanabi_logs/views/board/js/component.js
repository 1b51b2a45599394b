// The entry from Streamlit, which calls `mountBoard` again whenever the data changes.
import { Host } from "./host.js";
import { PracticeScreen } from "./practice.js";
import { RecordScreen, resumeScreen } from "./record.js";
import { ReviewScreen } from "./review.js";
import { unpack } from "./wire.js";

const hosts = new WeakMap(); // by the element that Streamlit gives

export function mountBoard({ data, parentElement, setTriggerValue }) {
  if (!hosts.has(parentElement)) hosts.set(parentElement, new Host(parentElement));
  const host = hosts.get(parentElement);
  host.data = data;
  host.setTriggerValue = setTriggerValue;
  const send = (request) => {
    const id = Date.now();
    host.setTriggerValue("request", { ...request, id });
    return id;
  };
  ({ review: showReview, practice: showPuzzle, record: showRecord })[data.screen](host, data, send);
  return () => {
    host.close();
    hosts.delete(parentElement);
  };
}

async function showReview(host, data, send) {
  const before = host.screen?.data;
  if (before?.game !== data.game) {
    const game = await unpack(data.game);
    if (host.data !== data) return;
    const onTurn = (turn) =>
      host.setAddress((url) => (url.search = new URLSearchParams({ game: data.gameId, turn })));
    const turn = before?.gameId === data.gameId ? host.screen.stage.turn : parseInt(data.turn) || 0;
    host.show(new ReviewScreen(game, { turn, send, onTurn }));
    document.activeElement?.blur(); // from the list of games, which would keep the arrow keys
  }
  host.screen.data = data;
  host.screen.update(data);
}

function showPuzzle(host, data, send) {
  if (host.screen?.number !== data.number) host.show(new PracticeScreen(data, send));
  host.screen.update(data);
}

function showRecord(host, data, send) {
  if (!data.sheet) return host.show(resumeScreen(send));
  if (host.screen?.sheet?.title !== data.sheet.title) host.show(new RecordScreen(data.sheet, send));
  host.screen.update(data);
}
