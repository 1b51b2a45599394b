// The offline report: each option of its chooser holds a packed game.
import { Host } from "./host.js";
import { placeQuery, readPlace } from "./place.js";
import { ReviewScreen } from "./review.js";
import { unpack } from "./wire.js";

export function startReport(page) {
  const games = page.querySelector("select");
  const main = page.querySelector("main");
  const host = new Host(main);
  const framed = location.protocol === "about:"; // in a notebook, where there is no address

  async function open(index, place) {
    games.selectedIndex = index;
    const game = await unpack(games.options[index].dataset.game);
    const onPlace = (shown) =>
      framed || host.setAddress((url) => (url.hash = placeQuery(index + 1, shown)));
    if (games.selectedIndex === index) host.show(new ReviewScreen(game, { place, onPlace }));
  }

  function openAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const index = parseInt(asked.get("game")) - 1;
    open(games.options[index] ? index : 0, readPlace(location.hash.slice(1) || main.dataset.place));
  }

  games.addEventListener("change", () => {
    games.blur(); // hands the arrow keys back to the board
    open(games.selectedIndex, readPlace(""));
  });
  addEventListener("hashchange", openAddress);
  openAddress();
}
