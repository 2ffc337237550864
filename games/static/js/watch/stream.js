/** @import { StreamFrame } from "../net/types.js" */

import { setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { find, pageData, setText } from "../ui/dom.js";
import { titleOf } from "../ui/format.js";

/**
 * Calls `draw` whenever the page's player begins a game, or its scores change.
 * @param {(stream: StreamFrame) => void} draw
 */
export function followStream(draw) {
  const { name, games, now } = pageData();
  setClock(now);
  new LiveSocket(`/players/${encodeURIComponent(name)}/live`, {
    onFrame: (frame) => {
      if (frame.type !== "stream") return;
      const { showing } = frame;
      setText(find("#about"), showing ? titleOf(games[showing.game].title, showing.length) : "");
      draw(frame);
    },
  });
}
