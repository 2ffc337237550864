// The buttons that a tournament's page and its board both have.

/** @import { TournamentModel } from "./model.js" */

import { api } from "../net/api.js";
import { onAction } from "../ui/actions.js";
import { confirmed, openDialog } from "../ui/dialogs.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";
import { isFarOff } from "./start-time.js";

/** @param {TournamentModel} model */
export function wireControls(model) {
  const here = { tournament_id: model.about.id };
  onAction("start-round", async () => {
    const text = gettext("It is set for later. Players who come then will have missed it.");
    const question = { title: gettext("Start it early?"), text, yes: gettext("Start now") };
    if (isFarOff(model) && !(await confirmed(question))) return;
    const empty = {
      title: gettext("Start with nobody?"),
      text: gettext("Nobody has entered yet. The first round would run without players."),
      yes: gettext("Start now"),
    };
    if (model.entry?.entrants === 0 && !(await confirmed(empty))) return;
    await api("POST /tournaments/{tournament_id}/start", here);
  });
  onAction("finish-early", async () => {
    const values = { number: model.about.round ?? 1 };
    const text = model.about.final_decides
      ? gettext("Round %(number)s becomes the final, and decides who wins.", values)
      : gettext("Round %(number)s becomes the last. The points so far decide who wins.", values);
    if (await confirmed({ title: gettext("Finish early?"), text, yes: gettext("Finish early") }))
      await api("POST /tournaments/{tournament_id}/finish", here);
  });
  onAction("show-recap", async ({ dataset: { play = "" } }) => {
    paint(await (await import("../play/recap.js")).fetchRecap(play));
    openDialog("round-recap");
  });
  onAction("hold", () => api("PUT /tournaments/{tournament_id}/hold", { ...here, held: true }));
  onAction("release", () => api("PUT /tournaments/{tournament_id}/hold", { ...here, held: false }));
  onAction("run-again", async () => {
    const { id } = await api("POST /tournaments/{tournament_id}/again", here);
    location.assign(`/tournaments/${id}`);
  });
  onAction("withdraw", async () => {
    const text = gettext("You keep the points that you have, and play no further rounds.");
    const question = { title: gettext("Withdraw?"), text, yes: gettext("Withdraw") };
    if (model.about.round && !(await confirmed(question))) return;
    await api("DELETE /tournaments/{tournament_id}/join", here);
    location.assign(model.path);
  });
}
