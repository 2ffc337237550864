import { Board } from "../board/board.js";
import { motionIsReduced } from "../board/settings.js";
import { api, signIn } from "../net/api.js";
import { find, findAll, pageData, setText } from "../ui/dom.js";
import { attempt } from "../ui/messages.js";

const MOVE_EVERY_MS = 1100;

const { rules, views } = pageData();
const form = find("#new-race form", HTMLFormElement);
const game = find("[name=game]", HTMLSelectElement, form);

/** Plays an opening once, and then rests. */
function showOpening() {
  const board = new Board(find("#showpiece"), rules);
  let shown = motionIsReduced() ? views.length - 1 : 0;
  const step = () => {
    board.show(views[shown]);
    shown += 1;
    if (shown < views.length) setTimeout(step, MOVE_EVERY_MS);
  };
  step();
}

function offerUsualTime() {
  find("[name=time_limit]", HTMLSelectElement, form).value =
    game.selectedOptions[0].dataset.timeLimit ?? "";
}

async function openRace() {
  const chosen = new FormData(form);
  await signIn(String(chosen.get("name") ?? ""));
  const race = await api("POST", "/races", {
    game: chosen.get("game"),
    seats: Number(chosen.get("seats")),
    time_limit: Number(chosen.get("time_limit")),
    undo: chosen.has("undo"),
    difficulty: chosen.get("difficulty"),
    seed: String(chosen.get("seed")).trim() || null,
  });
  location.assign(`/races/${race.id}`);
}

for (const button of findAll("[data-opens=new-race][data-game]")) {
  button.addEventListener("click", () => {
    game.value = button.dataset.game ?? "";
    offerUsualTime();
  });
}
game.addEventListener("change", offerUsualTime);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fault = find(".fault", HTMLElement, form);
  attempt(find("[type=submit]", HTMLElement, form), openRace, (text) => setText(fault, text));
});
offerUsualTime();
showOpening();
