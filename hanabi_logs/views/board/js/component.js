// The entry from Streamlit, which calls `mountBoard` again whenever the data changes.
import { addressedDraft, DraftsScreen } from "./drafts.js";
import { Host } from "./host.js";
import { placeQuery, readPlace } from "./place.js";
import { PlayScreen } from "./play.js";
import { PositionScreen } from "./position.js";
import { PracticeScreen } from "./practice.js";
import { RecordScreen } from "./record.js";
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
  const screens = {
    review: showReview,
    practice: showPuzzle,
    record: showRecord,
    position: showPosition,
    play: showPlay,
  };
  screens[data.screen](host, data, send);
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
    // After Back, the address is another game's for a moment before that game arrives.
    const isOurs = (url) => [null, "", data.gameId].includes(url.searchParams.get("game"));
    const onPlace = (place) =>
      host.setAddress((url) => isOurs(url) && (url.search = placeQuery(data.gameId, place)));
    const place = before?.gameId === data.gameId ? host.screen.place : readPlace(location.search);
    host.show(new ReviewScreen(game, { place, send, onPlace }));
    document.activeElement?.blur(); // from the list of games, which would keep the arrow keys
  }
  host.screen.data = data;
  host.screen.update(data);
}

function showPuzzle(host, data, send) {
  if (host.screen?.number !== data.number) host.show(new PracticeScreen(data, send));
  host.screen.update(data);
}

function showPosition(host, data, send) {
  if (!host.screen) host.show(new PositionScreen(data.sheet, send));
  host.screen.update(data);
}

function showPlay(host, data, send) {
  if (!host.screen?.canShow(data.sheet)) host.show(new PlayScreen(data.sheet, send));
  host.screen.update(data);
}

function showRecord(host, data, send) {
  const id = data.sheet?.draft.id;
  const reopened = data.reopen && !data.reply.fault && addressedDraft(location.search);
  if (id) {
    if (!host.screen?.canShow?.(data.sheet)) host.show(new RecordScreen(data.sheet, send));
  } else if (!(host.screen instanceof DraftsScreen)) {
    host.show(new DraftsScreen(send));
    if (reopened) host.screen.resume(reopened);
  }
  host.screen.update(data);
  if (!reopened) host.setAddress((url) => (url.search = id ? `draft=${id}` : ""));
}
