/** @import { TournamentData } from "../tournament/model.js" */
/** @import { PageData } from "../ui/dom.js" */

import { api, signIn } from "../net/api.js";
import { serverNow, setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { wireControls } from "../tournament/controls.js";
import { TournamentModel } from "../tournament/model.js";
import { tournamentScreen } from "../tournament/screens.js";
import { chosenMoment, isFarOff, ownClockText } from "../tournament/start-time.js";
import { onAction, onSubmit } from "../ui/actions.js";
import { confirmed } from "../ui/dialogs.js";
import { pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { showTable } from "../ui/refresh.js";
import { keepDrawing, paint } from "../ui/screen.js";
import { showShortCode } from "../ui/short-code.js";

/** @type {PageData & TournamentData & { own_state: string | null }} */
const data = pageData();
const model = new TournamentModel(data);
const { path } = model;
const here = { tournament_id: model.about.id };
const form = document.querySelector("form#enter");
const correction = document.querySelector("form#correct");
// Only the first page of the standings is the same for many, and so kept up to date.
const reader = correction ? "organiser" : "anyone";
const query = new URLSearchParams(location.search).has("page") ? "" : `?page=${reader}`;

setClock(data.now);
new LiveSocket(path + query, {
  isPatient: !data.own_state && !correction,
  onFrame(frame) {
    if (frame.type === "part") return showTable(frame.id, frame.html, data.me?.id);
    const wasWaiting = model.round?.state === "waiting";
    model.receive(frame);
    const { entry, round } = model;
    // An entrant who waits here is taken to their board as a round is about to start.
    if (wasWaiting && round && round.state !== "waiting" && entry?.state === "entered")
      location.assign(`${path}/play`);
  },
});
if (form instanceof HTMLFormElement)
  onSubmit(form, async (chosen) => {
    await signIn(String(chosen.get("name") ?? ""));
    await api("POST /tournaments/{tournament_id}/join", { ...here, standings: false });
    if (isFarOff(model)) location.reload();
    else if (!correction || model.about.round) location.assign(`${path}/play`);
  });
if (correction instanceof HTMLFormElement) {
  showShortCode(() => api("POST /tournaments/{tournament_id}/code", here));
  paint({ "start-note": ownClockText() });
  onSubmit(correction, async (chosen) => {
    const start = !model.about.round && chosen.get("starts_at");
    await api("PUT /tournaments/{tournament_id}", {
      ...here,
      name: String(chosen.get("title")),
      description: String(chosen.get("description")),
      starts_at: start ? chosenMoment(String(start)) : null,
    });
    location.reload();
  });
}
wireControls(model);
onAction("add-bot", ({ dataset: { strength = "" } }) =>
  api("POST /tournaments/{tournament_id}/bots", { ...here, strength }),
);
onAction("remove-entrant", async ({ dataset: { player = "", name = "" } }) => {
  const title = gettext("Remove %(name)s?", { name });
  const text = gettext("They leave the standings, and cannot enter again.");
  if (await confirmed({ title, text, yes: gettext("Remove") }))
    await api("DELETE /tournaments/{tournament_id}/entrants/{player_id}", {
      ...here,
      player_id: player,
    });
});
onAction("cancel-tournament", async () => {
  const title = gettext("Cancel the tournament?");
  const text = gettext("It ends for everyone. Finished rounds keep their results.");
  if (await confirmed({ title, text, yes: gettext("Cancel it") }))
    await api("DELETE /tournaments/{tournament_id}", here);
});
keepDrawing(() => paint(tournamentScreen(model, serverNow(), data.own_state)));
