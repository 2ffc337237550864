/** @import { LiveGame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { PageData } from "../ui/dom.js" */

import { wireMyListing } from "../lobby/my-listing.js";
import { setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { pageData } from "../ui/dom.js";
import { paint } from "../ui/screen.js";
import { watchScreen } from "../watch/live-games.js";
import { SpectatorView } from "../watch/spectator-view.js";

/** The last position stays up for this long before the next game takes its place. */
const LINGER_MS = 5000;

/** @type {PageData & { games: Record<string, Rules> }} */
const { games, now } = pageData();
const spectatorView = new SpectatorView();
/** @type {LiveGame[]} */
let live = [];
/** @type {LiveGame | undefined} */
let featured;
let lingering = 0;

const featuredIsLive = () => live.some(({ id }) => id === featured?.id);
const draw = () => paint(watchScreen(live, featured, games, Boolean(document.fullscreenElement)));

function featureTheBest() {
  lingering = 0;
  if (featuredIsLive()) return;
  [featured] = live;
  draw();
  if (!featured) return spectatorView.close();
  const { id, path, game, boards } = featured;
  const entrants = boards.length === 1 ? [{ key: id, player: boards[0].player }] : [];
  // A racer may not watch their own race. Reloading would not help, so ignore the refusal.
  spectatorView.open(path, games[game], { entrants, onRefused: () => {} });
}

setClock(now);
wireMyListing();
new LiveSocket("/lobby", {
  onConnection: (isLive) => paint({ offline: !isLive }),
  onFrame(frame) {
    if (frame.type !== "lobby") return;
    live = frame.live;
    if (!featured) featureTheBest();
    else if (!featuredIsLive() && !lingering) lingering = setTimeout(featureTheBest, LINGER_MS);
    draw();
  },
});
