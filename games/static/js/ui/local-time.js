// `<local-time data-at>` shows a moment on the reader's own clock. The server writes it in UTC.

import { language } from "./i18n.js";

/** @param {string} moment */
export const localTimeText = (moment) =>
  // "en" names no region, so the browser's own locale chooses the order and the kind of clock.
  new Date(moment).toLocaleString(language === "en" ? [] : language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

export function defineLocalTime() {
  class LocalTime extends HTMLElement {
    connectedCallback() {
      this.textContent = localTimeText(this.dataset.at ?? "");
    }
  }
  customElements.define("local-time", LocalTime);
}
