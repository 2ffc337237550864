import { api, signIn } from "../net/api.js";
import { termsFrom, wireTerms } from "../race/terms-form.js";
import { onSubmit } from "../ui/actions.js";
import { find, pageData, setText } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

const { club, zone } = pageData();
const form = find("#new-tournament", HTMLFormElement);
const when = find("[name=when]", HTMLSelectElement);
const start = find("[name=starts_at]", HTMLInputElement);

function showStart() {
  start.disabled = when.value === "by-hand";
  find("#start-time").hidden = start.disabled;
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  setText(
    find("#start-time small"),
    when.value === "once"
      ? gettext("On your clock (%(zone)s). Everyone sees it on their own.", { zone: own })
      : gettext("The first one, on the club’s clock (%(zone)s).", { zone }),
  );
}

/** The browser would move a time that the clocks skip in spring on by an hour, and not say so. */
function chosenMoment() {
  const moment = new Date(start.value);
  const onTheClock = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  if (!onTheClock.toISOString().startsWith(start.value))
    throw new Error(gettext("The clocks skip that time. Choose another."));
  return moment.toISOString();
}

wireTerms(form);
when.addEventListener("change", showStart);
showStart();
onSubmit(form, async (chosen) => {
  const plan = {
    ...termsFrom(chosen),
    name: chosen.get("title"),
    description: chosen.get("description"),
    rounds: Number(chosen.get("rounds")),
    pause: Number(chosen.get("pause")),
    finalists: Number(chosen.get("finalists")) || null,
    listed: chosen.has("listed"),
    members_only: chosen.has("members_only"),
  };
  await signIn();
  if (Number(when.value)) {
    const recurring = { ...plan, first: start.value, every_days: Number(when.value) };
    await api("POST", `/clubs/${club}/series`, recurring);
    return location.assign(`/clubs/${club}`);
  }
  const once = { ...plan, club, starts_at: start.disabled ? null : chosenMoment() };
  location.assign(`/tournaments/${(await api("POST", "/tournaments", once)).id}`);
});
