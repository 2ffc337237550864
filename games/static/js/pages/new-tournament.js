import { api, signIn } from "../net/api.js";
import { termsFrom, wireTerms } from "../race/terms-form.js";
import { chosenMoment, ownClockText } from "../tournament/start-time.js";
import { onSubmit } from "../ui/actions.js";
import { find, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";

/** @type {{ club: string | null, zone: string | null }} */
const { club, zone } = pageData();
const form = find("#new-tournament", HTMLFormElement);
const when = find("[name=when]", HTMLSelectElement);
const start = find("[name=starts_at]", HTMLInputElement);

function showStart() {
  start.disabled = when.value === "by-hand";
  const onClubsClock = gettext("The first one, on the club’s clock (%(zone)s).", {
    zone: zone ?? "",
  });
  const note = when.value === "once" ? ownClockText() : onClubsClock;
  paint({ "start-time": !start.disabled, "start-note": note });
}

wireTerms(form);
when.addEventListener("change", showStart);
showStart();
onSubmit(form, async (chosen) => {
  const plan = {
    ...termsFrom(chosen),
    name: String(chosen.get("title")),
    description: String(chosen.get("description")),
    rounds: Number(chosen.get("rounds")),
    pause: Number(chosen.get("pause")),
    finalists: Number(chosen.get("finalists")) || null,
    listed: chosen.has("listed"),
    members_only: chosen.has("members_only"),
  };
  await signIn();
  if (club && Number(when.value)) {
    const recurring = { ...plan, first: start.value, every_days: Number(when.value) };
    await api("POST /clubs/{club_id}/series", { ...recurring, club_id: club });
    return location.assign(`/clubs/${club}`);
  }
  const once = { ...plan, club, starts_at: start.disabled ? null : chosenMoment(start.value) };
  location.assign(`/tournaments/${(await api("POST /tournaments", once)).id}`);
});
