// Invitations and other news, in a strip of their own that never takes the focus.

/** @import { Activity, Decision, Invitation, Notice as News, RaceAtAnyTime, UnfinishedPlay } from "../net/types.js" */
/** @import { Screen, Tree } from "../ui/screen.js" */
/** @typedef {{ key: string, text: string, detail?: string, actions: Tree[], seen?: Seen }} Notice */
/** @typedef {{ kind: "result" | "decision" | "notice", id: string | number }} Seen What to tell the server once it is dismissed. */
/** @typedef {{ me: string, path: string, titles: Record<string, string> }} Reader */

import { termsText } from "../race/terms-text.js";
import { listed, repeatText, titleOf, tournamentTitle } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { labelled } from "../ui/names.js";
import { el } from "../ui/screen.js";

/** The home page lists everything, quiet invitations too. @param {Reader} reader */
const showsAll = ({ path }) => path === "/";

/** @type {(action: string, id: string | number, label: string, style?: string) => Tree} */
const button = (action, id, label, style = "") =>
  el("button", { class: `button ${style}`, "data-action": action, "data-id": id }, label);

/** @type {(href: string, label: string) => Tree} */
const link = (href, label) => el("a", { class: "button", href }, label);

/** @type {(invitation: Invitation, reader: Reader) => Notice} */
function ofInvitation(invitation, { me, titles }) {
  const { id, from, to } = invitation;
  const detail = termsText(invitation, titles[invitation.game]);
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

/** @type {(play: UnfinishedPlay, reader: Reader) => Notice[]} */
function ofPlay({ id, kind, page, invited_with }, { path }) {
  if (`${path}/play` === page || path === page) return [];
  if (kind === "tournament") {
    const go = link(page, gettext("Go to my board"));
    return [{ key: id, text: gettext("A round of your tournament is on."), actions: [go] }];
  }
  if (!invited_with) return [];
  const text = gettext("Your race with %(name)s is on.", { name: labelled(invited_with) });
  return [{ key: id, text, actions: [link(page, gettext("Go to the race"))] }];
}

/** @type {(race: RaceAtAnyTime, reader: Reader) => Notice} */
function ofTurn({ id, game, length, rivals }, { titles }) {
  const text = rivals.length
    ? gettext("Your turn against %(names)s.", { names: listed(rivals.map(labelled)) })
    : gettext("Your turn: you play first.");
  const actions = [link(`/races/${id}`, pgettext("verb", "Play"))];
  return { key: `turn ${id}`, text, detail: titleOf(titles[game], length), actions };
}

/** @type {(race: RaceAtAnyTime, reader: Reader) => Notice} */
function ofResult({ id, game, length, rivals }, { titles }) {
  const text = rivals.length
    ? gettext("Your race with %(names)s has a result.", { names: listed(rivals.map(labelled)) })
    : gettext("Your race has closed, and nobody else played it.");
  const see = link(`/races/${id}`, gettext("See the result"));
  const detail = titleOf(titles[game], length);
  return { key: `result ${id}`, text, detail, actions: [see], seen: { kind: "result", id } };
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
  const [key, text] = [`decision ${id}`, texts[outcome]];
  return { key, text, detail: explanation, actions: [], seen: { kind: "decision", id } };
}

/** @param {News} news @returns {Notice} */
function ofNews({ id, kind, invitation, tournament }) {
  /** @type {Omit<Notice, "text">} */
  const notice = { key: id, actions: [], seen: { kind: "notice", id } };
  if (kind === "daily_repeated") return { ...notice, text: repeatText() };
  const name = tournamentTitle(tournament);
  const text = invitation
    ? gettext("%(name)s cannot race just now.", { name: labelled(invitation.to) })
    : gettext("“%(name)s”, which you had entered, is cancelled.", { name });
  return { ...notice, text };
}

/** What waits for the reader to act. @type {(activity: Activity, reader: Reader) => Notice[]} */
function pressing({ invitations, plays, turns, results }, reader) {
  const received = invitations.filter(
    ({ to, quiet }) => to.id === reader.me && (showsAll(reader) || !quiet),
  );
  return [
    ...plays.flatMap((play) => ofPlay(play, reader)),
    ...turns.filter(({ id }) => isElsewhere(id, reader)).map((race) => ofTurn(race, reader)),
    ...results.filter(({ id }) => isElsewhere(id, reader)).map((race) => ofResult(race, reader)),
    ...received.map((invitation) => ofInvitation(invitation, reader)),
  ];
}

/** @type {(race: string | null, reader: Reader) => boolean} */
const isElsewhere = (race, { path }) => path !== `/races/${race}`;

/** What a hidden tab tells of, whichever page it has. @type {(activity: Activity, reader: Reader) => Notice[]} */
export const newsOf = (activity, reader) => pressing(activity, { ...reader, path: "" });

/** The notices, most pressing first. @type {(activity: Activity, reader: Reader) => Notice[]} */
export function noticesOf(activity, reader) {
  const { invitations, decisions, notices } = activity;
  const sent = invitations.filter(({ from }) => from.id === reader.me);
  return [
    ...pressing(activity, reader),
    ...decisions.map(ofDecision),
    ...notices.map(ofNews),
    ...sent.map((invitation) => ofInvitation(invitation, reader)),
  ];
}

/** @param {Notice} notice */
const wordsOf = ({ text, detail }) =>
  el("p", {}, el("b", {}, text), detail && el("small", {}, detail));

/** @param {Notice} notice */
function rowOf(notice) {
  const { key, actions, seen } = notice;
  const dismiss = seen && button("dismiss", key, gettext("Dismiss"), "plain");
  const row = el("div", { class: "row" }, ...actions, dismiss);
  return el("li", { class: "notice", "data-key": key }, wordsOf(notice), row);
}

/**
 * The strip has one notice, and a page may list them all. Those that are not `known` are spoken.
 * @type {(notices: Notice[], known: Notice[], reader: Reader, inStrip?: Notice) => Screen}
 */
export function noticesScreen(notices, known, reader, inStrip) {
  const fresh = notices.filter(({ key }) => !known.some((old) => old.key === key));
  const [say, cue] = [fresh.map(({ text }) => text), fresh.map(({ key }) => key).join()];
  const children = inStrip
    ? [wordsOf(inStrip), el("div", { class: "row" }, ...inStrip.actions)]
    : [];
  return {
    activity: { shown: Boolean(inStrip) && !showsAll(reader), children, say, cue },
    "all-activity": { shown: notices.length > 0, children: notices.map(rowOf) },
  };
}
