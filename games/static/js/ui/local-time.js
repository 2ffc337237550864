// `<local-time data-at>` shows a moment on the reader's own clock. The server writes it in UTC.

import { locale } from "./i18n.js";

const NEAR_MS = 60 * 24 * 3_600_000;

/** @param {string} moment */
export const localTimeText = (moment) =>
  new Date(moment).toLocaleString(locale, {
    year: Math.abs(Date.parse(moment) - Date.now()) > NEAR_MS ? "numeric" : undefined,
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
