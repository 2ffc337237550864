/** @import { LiveGame } from "../net/types.js" */

import { wireMyListing } from "../lobby/my-listing.js";
import { setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { find, make, pageData, replaceKeepingFocus, setText } from "../ui/dom.js";
import { titleOf, versus, watchingText } from "../ui/format.js";
import { gettext, pgettext } from "../ui/i18n.js";
import { announce } from "../ui/messages.js";
import { labelled } from "../ui/names.js";
import { SpectatorView } from "../watch/spectator-view.js";

/** The last position stays up for this long before the next game takes its place. */
const LINGER_MS = 5000;

const { games, now } = pageData();
const spectatorView = new SpectatorView(find(".spectator-view"));

/** @type {LiveGame[]} */
let live = [];
/** @type {LiveGame | undefined} */
let featured;
let lingering = 0;

/** @param {LiveGame} game */
const lineUp = ({ boards }) => versus(boards.map(({ player }) => labelled(player)));

const featuredIsLive = () => live.some(({ id }) => id === featured?.id);

function draw() {
  if (!featured) featureTheBest();
  else if (!featuredIsLive() && !lingering) lingering = setTimeout(featureTheBest, LINGER_MS);
  find("#live-title").hidden = live.length === 0;
  replaceKeepingFocus(find("#live-games"), live.map(row));
}

function featureTheBest() {
  lingering = 0;
  if (featuredIsLive()) return;
  [featured] = live;
  const link = find("#featured-link", HTMLAnchorElement);
  find("#nothing-live").hidden = Boolean(featured);
  link.hidden = !featured;
  // In full screen the empty view stays up until there is another game.
  find("#featured").hidden = !featured && !document.fullscreenElement;
  if (!featured) return spectatorView.close();
  const { id, path, game, boards } = featured;
  link.href = path;
  setText(link, `${lineUp(featured)} · ${games[game].title}`);
  announce(gettext("Now showing %(game)s", { game: link.textContent }));
  const entrants = boards.length === 1 ? [{ key: id, player: boards[0].player }] : [];
  // A racer may not watch their own race. Reloading would not help, so ignore the refusal.
  spectatorView.open(path, games[game], { entrants, onRefused: () => {} });
  draw();
}

/** @param {LiveGame} game */
function row(game) {
  const { id, path, rated, watching, boards } = game;
  const scores = boards.map(({ home }) => home).join("–");
  const facts = [
    titleOf(games[game.game].title, game.length),
    rated
      ? pgettext("kind of game", "rated")
      : boards.length === 1 && pgettext("kind of game", "practice"),
    // Translators: Each player's cards on the foundations, as in "12–9 home".
    gettext("%(scores)s home", { scores }),
    watching && watchingText(watching),
  ];
  const about = make("p", { class: "soft small" }, facts.filter(Boolean).join(" · "));
  const label = gettext("Watch %(players)s", { players: lineUp(game) });
  const link = { class: "button", href: path, "aria-label": label };
  return make(
    "li",
    id === featured?.id ? { "aria-current": "true" } : {},
    make("div", {}, make("b", {}, lineUp(game)), about),
    make("a", link, pgettext("button", "Watch")),
  );
}

setClock(now);
wireMyListing();
new LiveSocket("/lobby", {
  onFrame: (frame) => {
    if (frame.type !== "lobby") return;
    live = frame.live;
    draw();
  },
  onConnection: (isLive) => {
    find("#offline").hidden = isLive;
  },
});
