import { api, signIn } from "../net/api.js";
import { setClock } from "../net/clock.js";
import { wireControls } from "../tournament/controls.js";
import { TournamentFeed } from "../tournament/feed.js";
import { drawHeadline } from "../tournament/headline.js";
import { chosenMoment, isFarOff, ownClockText } from "../tournament/start-time.js";
import { onAction, onSubmit } from "../ui/actions.js";
import { confirmed } from "../ui/dialogs.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { keepFresh } from "../ui/refresh.js";

const { now, ...page } = pageData();
setClock(now);
const feed = new TournamentFeed(page);
const { path } = feed;
const form = document.querySelector("form#enter");
const correction = document.querySelector("form#correct");
const markStale = keepFresh(() => 1000 + (feed.entry?.entrants ?? 0) * 5);
let { version } = page;
let stage = feed.round?.state;

function draw() {
  const { entry, round, isOver, about, hasScores } = feed;
  if (entry && entry.version > version) markStale();
  version = entry?.version ?? version;
  const isClosed = isOver || Boolean(about.finalists && hasScores);
  for (const bots of findAll("#add-bots")) bots.hidden = isClosed;
  for (const start of findAll("#start-time")) start.hidden = about.state !== "waiting";
  if (form instanceof HTMLElement && entry)
    form.hidden = isClosed || (entry.state !== null && entry.state !== "withdrawn");
  // An entrant who waits here is taken to their board as a round is about to start.
  if (stage === "waiting" && round?.state !== stage && round && entry?.state === "entered")
    location.assign(`${path}/play`);
  stage = round?.state;
}

if (form instanceof HTMLFormElement)
  onSubmit(form, async (chosen) => {
    await signIn(String(chosen.get("name") ?? ""));
    await api("POST", `${path}/join`);
    if (isFarOff(feed)) location.reload();
    else if (!correction || feed.about.round) location.assign(`${path}/play`);
  });
if (correction instanceof HTMLFormElement) {
  setText(find("#start-time small"), ownClockText());
  onSubmit(correction, async (chosen) => {
    const start = !feed.about.round && chosen.get("starts_at");
    await api("PUT", path, {
      name: chosen.get("title"),
      description: chosen.get("description"),
      starts_at: start ? chosenMoment(String(start)) : null,
    });
    location.reload();
  });
}
wireControls(feed);
onAction("add-bot", ({ dataset: { strength } }) => api("POST", `${path}/bots`, { strength }));
onAction("remove-entrant", async ({ dataset: { player, name = "" } }) => {
  const title = gettext("Remove %(name)s?", { name });
  const text = gettext("They leave the standings, and cannot enter again.");
  if (await confirmed({ title, text, yes: gettext("Remove") }))
    await api("DELETE", `${path}/entrants/${player}`);
});
onAction("cancel-tournament", async () => {
  const title = gettext("Cancel the tournament?");
  const text = gettext("It ends for everyone. Finished rounds keep their results.");
  if (await confirmed({ title, text, yes: gettext("Cancel it") })) await api("DELETE", path);
});
feed.addEventListener("change", draw);
draw();
drawHeadline(feed);
setInterval(() => drawHeadline(feed), 200);
