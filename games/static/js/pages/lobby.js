import { wireOpponentFinder } from "../lobby/opponent.js";
import { choiceScreen, lobbyScreen } from "../lobby/screen.js";
import { LiveSocket } from "../net/socket.js";
import { openChallenge, wireNewRace } from "../race/new-race.js";
import { followCategory } from "../ui/category.js";
import { findAll, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";
import { choose } from "../ui/settings.js";

/** @type {{ titles: Record<string, string>, ratings: import("../lobby/screen.js").Rating[] }} */
const { titles, ratings } = pageData();

wireNewRace();
wireOpponentFinder(titles);
new LiveSocket("/lobby", {
  isPatient: true,
  onFrame: (frame) => frame.type === "lobby" && paint(lobbyScreen(frame, titles)),
  onConnection: (live) => live || paint({ playing: gettext("Reconnecting…") }),
});

followCategory((category) => paint(choiceScreen(category, titles, ratings)));

// A link to `/lobby#GAME` joins that game's queue, once, and `?play` that of the remembered game.
// It may name a `?length=`. With `?bot` it offers a bot instead, and with `?friend` a race at any time.
const asked = new URLSearchParams(location.search);
const game = location.hash.slice(1).replace(/[^a-z]+$/, "");
if (asked.has("length")) choose("length", asked.get("length") === "full" ? "full" : "sprint");
if (Object.hasOwn(titles, game)) choose("game", game);
if (Object.hasOwn(titles, game) || asked.has("play")) {
  history.replaceState(null, "", location.pathname);
  if (asked.has("friend")) openChallenge();
  else findAll(`[data-action=${asked.has("bot") ? "choose-bot" : "queue"}]`)[0]?.click();
}
