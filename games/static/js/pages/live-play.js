/** @import { Player } from "../net/types.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { serverNow, setClock } from "../net/clock.js";
import { CONNECTING, connectionAfter, connectionScreen } from "../play/status.js";
import { pageData } from "../ui/dom.js";
import { keepDrawing, paint } from "../ui/screen.js";
import { SpectatorView } from "../watch/spectator-view.js";

/** @type {BoardData & { play: string, player: Player }} */
const { rules, play, player, now } = pageData();
const spectatorView = new SpectatorView();
let connection = CONNECTING;

setClock(now);
spectatorView.open(`/plays/${play}`, rules, {
  entrants: [{ key: play, player }],
  onConnection(live) {
    connection = connectionAfter(connection, live, serverNow());
  },
});
keepDrawing(() => {
  const { game } = spectatorView;
  const clock = game.timeline(serverNow())?.clock ?? "0:00";
  paint({ ...connectionScreen(connection, serverNow()), clock, over: game.isOver });
});
