import { api } from "../net/api.js";
import { followActivity } from "../people/activity.js";
import { termsFrom, wireTerms } from "../race/terms-form.js";
import { onSubmit } from "../ui/actions.js";
import { find, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";

/** @type {{ to: string }} */
const { to } = pageData();
const form = find("#invite", HTMLFormElement);
let sent = "";

/** @param {string} id An invitation that is no longer listed as open. */
async function learnAnswer(id) {
  const { state, race } = await api("GET /invitations/{invitation_id}", { invitation_id: id });
  if (id !== sent || state === "open") return;
  sent = "";
  if (race) return location.assign(`/races/${race}`);
  // The strip of notices tells of one that is declined.
  paint({ answer: state === "declined" ? "" : gettext("The invitation is off.") });
}

/** The server sets these terms for a rated race, so the form must not seem to offer them. */
function showRatedTerms() {
  const isRated = new FormData(form).has("rated");
  const [undo, safeUndo, veiled] = ["undo", "safe_undo", "veiled"].map((name) =>
    find(`[name=${name}]`, HTMLInputElement, form),
  );
  veiled.checked ||= isRated;
  veiled.disabled = isRated;
  safeUndo.checked ||= isRated;
  safeUndo.disabled = isRated || !undo.checked;
}

wireTerms(form);
form.addEventListener("change", showRatedTerms);
showRatedTerms();
onSubmit(form, async (chosen) => {
  const start = String(chosen.get("start"));
  const wanted = { ...termsFrom(chosen), start, to, rated: chosen.has("rated") };
  const { id, quiet, race } = await api("POST /invitations", wanted);
  if (race) return location.assign(`/races/${race}`);
  sent = id;
  const text = quiet
    ? gettext("You have invited them several times today, so this one waits on their home page.")
    : gettext("Sent. You can leave this page: you will be told when they answer.");
  paint({ answer: text });
  find("#answer").scrollIntoView({ block: "nearest" });
  await learnAnswer(sent);
});
followActivity(({ invitations }) => {
  // The strip of notices tells of an accepted one anyway, so a failure here is not reported.
  if (sent && !invitations.some(({ id }) => id === sent)) learnAnswer(sent).catch(() => {});
});
