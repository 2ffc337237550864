// Every page loads this module for a visitor who is signed in.

/** @import { Notice } from "../people/notices.js" */

import { api } from "../net/api.js";
import { followActivity } from "../people/activity.js";
import { newsOf, noticesOf, noticesScreen } from "../people/notices.js";
import { onAction } from "../ui/actions.js";
import { callAttention } from "../ui/attention.js";
import { find } from "../ui/dom.js";
import { paint } from "../ui/screen.js";

const { me = "", titles = "{}" } = find("#activity").dataset;
const reader = { me, titles: JSON.parse(titles), path: location.pathname };
/** @type {Notice[] | undefined} */
let before;
/** @type {string[] | undefined} */
let heard;

followActivity((activity) => {
  const notices = noticesOf(activity, reader);
  // Nothing is said on arrival, or to a player whose clock is running.
  const known = "onTheClock" in document.body.dataset ? notices : (before ?? notices);
  paint(noticesScreen(notices, known, reader));
  before = notices;
  const news = newsOf(activity, reader);
  const fresh = news.find(({ key }) => heard && !heard.includes(key));
  if (fresh) callAttention(fresh.text);
  heard = news.map(({ key }) => key);
});

/** @param {HTMLElement} button */
const invitation = ({ dataset }) => ({ invitation_id: dataset.id ?? "" });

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
onAction("result-seen", ({ dataset: { id = "" } }) =>
  api("POST /me/results/{result_id}/seen", { result_id: id }),
);
onAction("decision-seen", ({ dataset: { id = "" } }) =>
  api("POST /me/decisions/{number}/seen", { number: id }),
);
onAction("notice-seen", ({ dataset: { id = "" } }) =>
  api("POST /me/notices/{notice_id}/seen", { notice_id: id }),
);
