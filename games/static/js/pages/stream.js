/** @import { StreamData } from "../watch/stream.js" */

import { setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { pageData } from "../ui/dom.js";
import { paint } from "../ui/screen.js";
import { SpectatorView } from "../watch/spectator-view.js";
import { streamPath, streamScreen } from "../watch/stream.js";

/** @type {StreamData} */
const data = pageData();
const spectatorView = new SpectatorView();
/** @type {string | null | undefined} */
let shown;
let isRefused = false;

setClock(data.now);
new LiveSocket(streamPath(data), {
  onFrame(frame) {
    if (frame.type !== "stream") return;
    const { player, showing } = frame;
    const isSame = (showing?.play ?? null) === shown;
    shown = showing?.play ?? null;
    paint(streamScreen(frame, data, isSame && isRefused));
    if (isSame) return;
    isRefused = false;
    if (!showing) return spectatorView.close();
    spectatorView.open(showing.path, data.games[showing.game], {
      // A race replaces this with its own racers.
      entrants: [{ key: showing.play, player }],
      onRefused() {
        isRefused = true;
        paint(streamScreen(frame, data, true));
      },
    });
  },
});
