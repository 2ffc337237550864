// A tournament on a large screen. It needs no touch, and follows the tournament into its repeat.

/** @import { TournamentData } from "../tournament/model.js" */
/** @import { BoardData } from "../ui/dom.js" */

import { api } from "../net/api.js";
import { serverNow, setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { BestFinish } from "../tournament/best-finish.js";
import { TournamentModel } from "../tournament/model.js";
import { projectorScreen } from "../tournament/screens.js";
import { onAction } from "../ui/actions.js";
import { pageData } from "../ui/dom.js";
import { keepDrawing, paint } from "../ui/screen.js";
import { showShortCode } from "../ui/short-code.js";
import { keepAwake } from "../ui/wake-lock.js";

/** The site's own is followed by the next at once, so its podium is left up for this long. */
const PODIUM_MS = 120_000;

/** @type {BoardData & TournamentData} */
const data = pageData();
let model = new TournamentModel(data);
/** Whoever opens the projector of a tournament that is over stays on its podium. */
const followsRepeats = !model.about.again;
const bestFinish = new BestFinish(data.rules);

function follow() {
  showShortCode(() =>
    api("POST /tournaments/{tournament_id}/code", { tournament_id: model.about.id }),
  );
  const socket = new LiveSocket(model.path, {
    onConnection: (live) => paint({ offline: !live }),
    onFrame(frame) {
      model.receive(frame);
      bestFinish.follow(model);
      const { again, name, organiser } = model.about;
      if (!followsRepeats || !again) return;
      socket.close();
      setTimeout(() => goOnTo(again), name || organiser ? 0 : PODIUM_MS);
    },
  });
}

/** It loads no page, which would leave full screen. @param {string} tournament_id */
async function goOnTo(tournament_id) {
  const address = `/tournaments/${tournament_id}/projector`;
  const tournament = await api("GET /tournaments/{tournament_id}", { tournament_id }).catch(
    () => null,
  );
  if (tournament?.game !== data.tournament.game) return location.assign(address);
  model = new TournamentModel({ tournament, version: 0 });
  history.replaceState(null, "", address);
  follow();
}

setClock(data.now);
follow();
paint({ "full-screen": document.fullscreenEnabled });
onAction("full-screen", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
keepAwake("projector", true);
keepDrawing(() => paint(projectorScreen(model, serverNow())));
