/** @import { LiveGame } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */
/** @import { PageData } from "../ui/dom.js" */

import { wireMyListing } from "../lobby/my-listing.js";
import { api } from "../net/api.js";
import { setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { untilVisible } from "../ui/attention.js";
import { pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";
import { sleep } from "../ui/sleep.js";
import { watchScreen } from "../watch/live-games.js";
import { SpectatorView } from "../watch/spectator-view.js";

/** The last position stays up for at least this long before the next game takes its place. */
const LINGER_MS = 5000;

/** @type {PageData & { games: Record<string, Rules> }} */
const { games, now, me } = pageData();
const spectatorView = new SpectatorView();
/** @type {LiveGame[]} */
let live = [];
/** @type {LiveGame | undefined} */
let featured;
/** It counts what has been shown, so that whatever was waiting can tell that it is out of date. */
let showing = 0;
let [replays, isLingering] = [0, false];

/** @param {LiveGame} game */
const isOwn = ({ boards }) => boards.some(({ player }) => player.id === me?.id);
const best = () => live.find((game) => !isOwn(game));
const draw = () => paint(watchScreen(live, featured, games));

function showNext() {
  [featured, isLingering] = [best(), false];
  showing += 1;
  spectatorView.close();
  draw();
  if (!featured) return showAReplay(showing);
  const { id, path, game, boards } = featured;
  const entrants = boards.length === 1 ? [{ key: id, player: boards[0].player }] : [];
  spectatorView.open(path, games[game], { entrants, onRefused: () => {} });
}

/** @param {number} own */
async function showAReplay(own) {
  await untilVisible();
  const replay = await api("GET /featured/{turn}", { turn: `${replays}` }).catch(() => null);
  if (own !== showing) return;
  replays += 1;
  const label = replay?.tracks[0].play ? gettext("Replay of a recent race") : gettext("Two bots");
  await (replay ? spectatorView.replay(replay, games[replay.game], label) : sleep(LINGER_MS));
  if (own === showing) showNext();
}

setClock(now);
wireMyListing();
new LiveSocket("/lobby", {
  onConnection: (isLive) => paint({ offline: !isLive }),
  async onFrame(frame) {
    if (frame.type !== "lobby") return;
    live = frame.live;
    if (!showing || (!featured && best())) showNext();
    draw();
    if (!featured || isLingering || live.some(({ id }) => id === featured?.id)) return;
    isLingering = true;
    await sleep(LINGER_MS);
    await spectatorView.ending;
    showNext();
  },
});
