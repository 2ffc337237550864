import { setClock } from "../net/clock.js";
import { keepDrawing, showConnection } from "../play/gauges.js";
import { find, pageData, setText } from "../ui/dom.js";
import { Theatre } from "../watch/theatre.js";

const { rules, play, player, now } = pageData();
const theatre = new Theatre(find(".theatre"));

setClock(now);
theatre.open(`/plays/${play}`, rules, {
  entrants: [{ key: play, player }],
  onConnection: showConnection,
  onFrame: () => {
    find("#over").hidden = !theatre.isOver;
  },
});
keepDrawing(() => setText(find("#clock"), find(".theatre-clock").textContent || "0:00"));
