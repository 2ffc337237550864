import { setClock } from "../net/clock.js";
import { keepDrawing, showConnection } from "../play/status-bar.js";
import { find, pageData, setText } from "../ui/dom.js";
import { SpectatorView } from "../watch/spectator-view.js";

const { rules, play, player, now } = pageData();
const spectatorView = new SpectatorView(find(".spectator-view"));

setClock(now);
spectatorView.open(`/plays/${play}`, rules, {
  entrants: [{ key: play, player }],
  onConnection: showConnection,
  onFrame: () => {
    find("#over").hidden = !spectatorView.isOver;
  },
});
keepDrawing(() => setText(find("#clock"), find(".spectator-clock").textContent || "0:00"));
