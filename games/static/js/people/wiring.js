/** @import { Notice } from "./notices.js" */

import { api } from "../net/api.js";
import { onAction } from "../ui/actions.js";
import { callAttention } from "../ui/attention.js";
import { paint } from "../ui/screen.js";
import { markClosed, wasClosed } from "../ui/strip.js";
import { followActivity } from "./activity.js";
import { newsOf, noticesOf, noticesScreen } from "./notices.js";

/** @param {HTMLElement} button */
const invitation = ({ dataset }) => ({ invitation_id: dataset.id ?? "" });

/** Keeps the strip of notices up to date, and wires its buttons. @param {HTMLElement} strip */
export function wireNotices(strip) {
  const { me = "", titles = "{}" } = strip.dataset;
  const reader = { me, titles: JSON.parse(titles), path: location.pathname };
  /** @type {Notice[] | undefined} */
  let before;
  /** @type {string[] | undefined} */
  let heard;

  const inStrip = () => before?.find(({ key }) => !wasClosed(key));
  /** @type {(notices: Notice[], known: Notice[]) => void} */
  const show = (notices, known) => {
    before = notices;
    paint(noticesScreen(notices, known, reader, inStrip()));
  };

  strip.addEventListener("close", (event) => {
    const notice = inStrip();
    if (!notice || !before) return;
    markClosed(notice.key);
    // If the server is not told, the notice only comes back in another tab.
    dismiss(notice)?.catch(() => {});
    if (!wasClosed(notice.key)) return;
    event.preventDefault();
    show(before, before);
  });
  onAction("dismiss", ({ dataset }) => dismiss(before?.find(({ key }) => key === dataset.id)));

  followActivity((activity) => {
    const notices = noticesOf(activity, reader);
    // Nothing is said on arrival, or to a player whose clock is running.
    show(notices, "onTheClock" in document.body.dataset ? notices : (before ?? notices));
    const news = newsOf(activity, reader);
    const fresh = news.find(({ key }) => heard && !heard.includes(key));
    if (fresh) callAttention(fresh.text);
    heard = news.map(({ key }) => key);
  });

  onAction("accept-invitation", async (button) => {
    const { race } = await api("POST /invitations/{invitation_id}/accept", invitation(button));
    location.assign(`/races/${race}`);
  });
  onAction("decline-invitation", (button) =>
    api("POST /invitations/{invitation_id}/decline", invitation(button)),
  );
  onAction("cancel-invitation", (button) =>
    api("DELETE /invitations/{invitation_id}", invitation(button)),
  );
}

/** @param {Notice} [notice] */
function dismiss(notice) {
  if (!notice?.seen) return null;
  const [kind, id] = [notice.seen.kind, String(notice.seen.id)];
  if (kind === "result") return api("POST /me/results/{result_id}/seen", { result_id: id });
  if (kind === "decision") return api("POST /me/decisions/{number}/seen", { number: id });
  return api("POST /me/notices/{notice_id}/seen", { notice_id: id });
}
