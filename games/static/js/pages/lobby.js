import { wireOpponentFinder } from "../lobby/opponent.js";
import { lobbyScreen } from "../lobby/screen.js";
import { LiveSocket } from "../net/socket.js";
import { openChallenge, wireNewRace } from "../race/new-race.js";
import { findAll, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";
import { choose } from "../ui/settings.js";

/** @type {{ titles: Record<string, string> }} */
const { titles } = pageData();

wireNewRace();
wireOpponentFinder(titles);
new LiveSocket("/lobby", {
  isPatient: true,
  onFrame: (frame) => frame.type === "lobby" && paint(lobbyScreen(frame, titles)),
  onConnection: (live) => live || paint({ playing: gettext("Reconnecting…") }),
});

// A link to `/lobby#GAME` joins that game's queue, once. It may name a `?length=`. With `?bot` it
// offers the bots instead, and with `?friend` a race at any time.
const asked = new URLSearchParams(location.search);
const wanted = findAll(`[data-action=${asked.has("bot") ? "choose-bot" : "queue"}]`).find(
  ({ dataset }) => `#${dataset.game}` === location.hash.replace(/[^a-z]+$/, ""),
);
if (asked.has("length")) choose("length", asked.get("length") === "full" ? "full" : "sprint");
if (wanted) {
  history.replaceState(null, "", location.pathname);
  if (asked.has("friend")) openChallenge(wanted.dataset.game ?? "");
  else wanted.click();
}
