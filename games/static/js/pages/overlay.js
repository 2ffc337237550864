/** @import { Stream } from "../net/types.js" */
/** @import { StreamData } from "../watch/stream.js" */

import { serverNow, setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { pageData } from "../ui/dom.js";
import { keepDrawing, paint } from "../ui/screen.js";
import { overlayScreen, streamPath } from "../watch/stream.js";

/** @type {StreamData} */
const data = pageData();
/** @type {Stream | undefined} */
let stream;

setClock(data.now);
new LiveSocket(streamPath(data), {
  onFrame(frame) {
    if (frame.type === "stream") stream = frame;
  },
});
keepDrawing(() => stream && paint(overlayScreen(stream, data, serverNow())));
