// The strip of notices. Its style sheet shows only the first that is open.

import { onAction } from "./actions.js";
import { findAll } from "./dom.js";
import { ifAllowed } from "./storage.js";

/** Whether a notice with this key was closed in this tab. @param {string} key */
export const wasClosed = (key) =>
  Boolean(ifAllowed(() => sessionStorage.getItem(`harp.closed.${key}`)));

/** @param {string} key */
export const markClosed = (key) =>
  ifAllowed(() => sessionStorage.setItem(`harp.closed.${key}`, "1"));

/** A notice gets the event `close`, and can prevent the default to show something else. */
export function wireStrip() {
  for (const notice of findAll(".strip > [data-key]"))
    notice.toggleAttribute("data-closed", wasClosed(notice.dataset.key ?? ""));
  onAction("close-notice", () => {
    const notice = findAll(".strip > .notice").find(({ offsetParent }) => offsetParent);
    if (!notice?.dispatchEvent(new Event("close", { cancelable: true }))) return;
    notice.toggleAttribute("data-closed", true);
    if (notice.dataset.key) markClosed(notice.dataset.key);
  });
}
