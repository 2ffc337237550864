import { find, pageData } from "../ui/dom.js";
import { SpectatorView } from "../watch/spectator-view.js";
import { followStream } from "../watch/stream.js";

const { games } = pageData();
const spectatorView = new SpectatorView(find(".spectator-view"));
/** @type {string | null | undefined} */
let shown;

/** @param {"#boards" | "#nothing" | "#own-game"} wanted */
function show(wanted) {
  for (const part of ["#boards", "#nothing", "#own-game"]) find(part).hidden = part !== wanted;
}

followStream(({ player, showing }) => {
  if ((showing?.play ?? null) === shown) return;
  shown = showing?.play ?? null;
  show(showing ? "#boards" : "#nothing");
  if (!showing) return spectatorView.close();
  const { play, path, kind, game } = showing;
  const entrants = kind === "race" ? [] : [{ key: play, player }];
  spectatorView.open(path, games[game], { entrants, onRefused: () => show("#own-game") });
});
