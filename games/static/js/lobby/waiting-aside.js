// Keeps a player in the queues for a quick match while they practise.

import { onAction } from "../ui/actions.js";
import { find } from "../ui/dom.js";
import { Queues } from "./queues.js";

export function keepWaiting() {
  const stop = () => wait([]);
  const queues = new Queues({ onRefused: stop });
  /** @param {string[]} names */
  const wait = (names) => {
    queues.waitIn(names);
    find("#still-looking").hidden = !names.length;
  };
  onAction("stop-looking", stop);
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.pathname.startsWith("/play/")) queues.carry();
  });
  addEventListener("pagehide", stop);
  wait(Queues.carried());
}
