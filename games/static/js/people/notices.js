// Invitations and moderators' decisions, in a strip of their own that never takes the focus.

/** @import { ActivityFrame, Decision, Invitation, UnfinishedPlay } from "../net/types.js" */
/** @typedef {{ key: string, text: string, detail?: string, actions: HTMLElement[] }} Notice */

import { api } from "../net/api.js";
import { termsText } from "../race/terms-text.js";
import { onAction } from "../ui/actions.js";
import { find, make, replaceKeepingFocus } from "../ui/dom.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { labelled } from "../ui/names.js";
import { followActivity } from "./activity.js";

const strip = find("#activity");
const { me, titles = "{}" } = strip.dataset;
/** The home page lists everything, quiet invitations too. */
const showsAll = location.pathname === "/";
const MOST_SHOWN = 2;
/** @type {Set<string> | undefined} */
let known;

/** @type {(action: string, id: string | number, label: string, style?: string) => HTMLElement} */
const button = (action, id, label, style = "") =>
  make(
    "button",
    { class: `button small ${style}`, "data-action": action, "data-id": `${id}` },
    label,
  );

/** @param {Invitation} invitation @returns {Notice} */
function ofInvitation(invitation) {
  const { id, from, to } = invitation;
  const detail = termsText(invitation, JSON.parse(titles)[invitation.game]);
  if (from.id === me) {
    const text = gettext("Waiting for %(name)s to answer.", { name: labelled(to) });
    const cancel = button("cancel-invitation", id, pgettext("an invitation", "Cancel"));
    return { key: id, text, detail, actions: [cancel] };
  }
  const text = gettext("%(name)s invites you to a race.", { name: labelled(from) });
  const accept = button("accept-invitation", id, gettext("Accept"), "primary");
  const decline = button("decline-invitation", id, gettext("Decline"));
  return { key: id, text, detail, actions: [accept, decline] };
}

/** @param {UnfinishedPlay} play @returns {Notice[]} */
function ofPlay({ id, kind, page, invited_with }) {
  if (`${location.pathname}/play` === page || location.pathname === page) return [];
  if (kind === "tournament") {
    const go = make("a", { class: "button small primary", href: page }, gettext("Go to my board"));
    return [{ key: id, text: gettext("A round of your tournament is on."), actions: [go] }];
  }
  if (!invited_with) return [];
  const text = gettext("Your race with %(name)s is on.", { name: labelled(invited_with) });
  const link = make("a", { class: "button small primary", href: page }, gettext("Go to the race"));
  return [{ key: id, text, actions: [link] }];
}

/** @param {Decision} decision @returns {Notice} */
function ofDecision({ id, outcome, explanation }) {
  /** @type {Record<string, string>} */
  const texts = {
    rename: gettext("A moderator has changed your name. You can choose a new one."),
    void: gettext("A moderator has voided one of your results."),
    unname: gettext("A moderator has taken away the name of your tournament or club."),
    ban: gettext("A moderator banned you for a time."),
  };
  const actions = [button("decision-seen", id, gettext("Dismiss"))];
  return { key: `decision ${id}`, text: texts[outcome], detail: explanation, actions };
}

/** @param {ActivityFrame} activity */
function draw({ invitations, plays, decisions }) {
  const received = invitations.filter(({ to, quiet }) => to.id === me && (showsAll || !quiet));
  const notices = [
    ...plays.flatMap(ofPlay),
    ...received.map(ofInvitation),
    ...decisions.map(ofDecision),
    ...invitations.filter(({ from }) => from.id === me).map(ofInvitation),
  ];
  const rows = notices
    .slice(0, showsAll ? undefined : MOST_SHOWN)
    .map(({ text, detail, actions }) => {
      const words = make("p", {}, make("b", {}, text), detail && make("small", {}, detail));
      return make("li", {}, words, make("div", { class: "row" }, ...actions));
    });
  replaceKeepingFocus(strip, rows);
  strip.hidden = !rows.length;
  for (const { key, text } of notices)
    if (known && !known.has(key) && !("onTheClock" in document.body.dataset)) announce(text);
  known = new Set(notices.map(({ key }) => key));
}

onAction("accept-invitation", async ({ dataset: { id } }) => {
  location.assign(`/races/${(await api("POST", `/invitations/${id}/accept`)).race}`);
});
onAction("decline-invitation", ({ dataset: { id } }) => api("POST", `/invitations/${id}/decline`));
onAction("cancel-invitation", ({ dataset: { id } }) => api("DELETE", `/invitations/${id}`));
onAction("decision-seen", ({ dataset: { id } }) => api("POST", `/me/decisions/${id}/seen`));
followActivity(draw);
