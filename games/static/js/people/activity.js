// The visitor's own socket. A page has one, however many of its modules listen.

/** @import { ActivityFrame } from "../net/types.js" */

import { LiveSocket } from "../net/socket.js";

/** @type {((activity: ActivityFrame) => void)[]} */
const listeners = [];
/** @type {ActivityFrame | undefined} */
let latest;

/** @param {(activity: ActivityFrame) => void} listener */
export function followActivity(listener) {
  if (!listeners.length) connect();
  listeners.push(listener);
  if (latest) listener(latest);
}

function connect() {
  new LiveSocket("/me", {
    isPatient: true,
    onFrame: (frame) => {
      if (frame.type !== "activity") return;
      latest = frame;
      for (const listener of listeners) listener(frame);
    },
    // A page that needs the login has a socket of its own, which reloads it.
    onRefused: () => {},
  });
}
