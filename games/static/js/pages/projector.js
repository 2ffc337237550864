// A tournament on a large screen. It needs no touch, and follows the tournament into its repeat.

import { api } from "../net/api.js";
import { setClock } from "../net/clock.js";
import { TournamentFeed } from "../tournament/feed.js";
import { drawHeadline } from "../tournament/headline.js";
import { drawStage } from "../tournament/stage.js";
import { onAction, showAction } from "../ui/actions.js";
import { find, pageData, setText } from "../ui/dom.js";
import { keepAwake } from "../ui/wake-lock.js";

const { now, ...page } = pageData();
setClock(now);
let feed = follow(page);
/** Whoever opens the projector of a tournament that is over stays on its podium. */
const followsRepeats = !feed.about.again;

/** @param {ConstructorParameters<typeof TournamentFeed>[0]} start */
function follow(start) {
  const opened = new TournamentFeed(start, {
    onConnection: (live) => {
      find("#offline").hidden = live;
    },
  });
  opened.addEventListener("change", draw);
  opened.addEventListener("stage", () => followsRepeats && opened.about.again && goOn());
  return opened;
}

/** It loads no page, which would leave full screen. */
async function goOn() {
  const path = `/tournaments/${feed.about.again}`;
  const tournament = await api("GET", path).catch(() => location.assign(`${path}/projector`));
  if (!tournament) return;
  feed.close();
  feed = follow({ tournament, version: 0 });
  history.replaceState(null, "", `${path}/projector`);
  find("#join-here img", HTMLImageElement).src = `${path}/qr.svg`;
  setText(find("#join-here .address"), location.origin + path);
}

function draw() {
  const { about, round, hasScores } = feed;
  drawStage(feed);
  drawHeadline(feed);
  const invitation = find("#join-here");
  invitation.hidden = !round || Boolean(about.finalists && hasScores);
  invitation.toggleAttribute("data-large", !about.round);
}

showAction("full-screen", document.fullscreenEnabled);
onAction("full-screen", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
keepAwake("projector", true);
draw();
setInterval(() => drawHeadline(feed), 100);
