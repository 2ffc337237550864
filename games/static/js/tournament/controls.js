// The buttons that a tournament's page and its board both have.

/** @import { TournamentFeed } from "./feed.js" */

import { api } from "../net/api.js";
import { onAction, showAction } from "../ui/actions.js";
import { confirmed } from "../ui/dialogs.js";
import { gettext } from "../ui/i18n.js";
import { isFarOff } from "./start-time.js";

/** @param {TournamentFeed} feed */
export function wireControls(feed) {
  const { path } = feed;
  onAction("start-round", async () => {
    const text = gettext("It is set for later. Players who come then will have missed it.");
    const question = { title: gettext("Start it early?"), text, yes: gettext("Start now") };
    if (!isFarOff(feed) || (await confirmed(question))) await api("POST", `${path}/start`);
  });
  onAction("hold", () => api("PUT", `${path}/hold`, { held: true }));
  onAction("release", () => api("PUT", `${path}/hold`, { held: false }));
  onAction("run-again", async () =>
    location.assign(`/tournaments/${(await api("POST", `${path}/again`)).id}`),
  );
  onAction("withdraw", async () => {
    const text = gettext("You keep the points that you have, and play no further rounds.");
    const question = { title: gettext("Withdraw?"), text, yes: gettext("Withdraw") };
    if (feed.about.round && !(await confirmed(question))) return;
    await api("DELETE", `${path}/join`);
    location.assign(path);
  });

  const draw = () => {
    const { round, about, isOver } = feed;
    const isWaiting = round?.state === "waiting";
    const hasOneToHold = isWaiting ? round.starts_at : round && round.number < about.rounds;
    showAction("start-round", isWaiting);
    showAction("hold", Boolean(hasOneToHold) && !about.held);
    showAction("release", about.held && !isWaiting);
    showAction("run-again", isOver && !about.again);
    showAction("cancel-tournament", !isOver);
    showAction("withdraw", !isOver);
  };
  feed.addEventListener("stage", draw);
  draw();
}
