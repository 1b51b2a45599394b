// The offline report: each option of its chooser holds a packed game.
import { Host } from "./host.js";
import { ReviewScreen } from "./review.js";
import { unpack } from "./wire.js";

export function startReport(page) {
  const games = page.querySelector("select");
  const main = page.querySelector("main");
  const host = new Host(main);
  const framed = location.protocol === "about:"; // in a notebook, where there is no address

  async function open(index, turn) {
    games.selectedIndex = index;
    const game = await unpack(games.options[index].dataset.game);
    const onTurn = (shown) =>
      framed || host.setAddress((url) => (url.hash = `game=${index + 1}&turn=${shown}`));
    if (games.selectedIndex === index) host.show(new ReviewScreen(game, { turn, onTurn }));
  }

  function openAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const index = parseInt(asked.get("game")) - 1;
    open(games.options[index] ? index : 0, parseInt(asked.get("turn") ?? main.dataset.turn) || 0);
  }

  games.addEventListener("change", () => {
    games.blur(); // hands the arrow keys back to the board
    open(games.selectedIndex, 0);
  });
  addEventListener("hashchange", openAddress);
  openAddress();
}
