import { wireMyListing } from "../lobby/my-listing.js";
import { api } from "../net/api.js";
import { onSwitch } from "../ui/actions.js";
import { find } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";

/** @param {import("../net/types.js").Routes["PUT /me/preferences"][0]} preferences */
async function save(preferences) {
  await api("PUT /me/preferences", preferences);
  tell(gettext("Saved."));
}

wireMyListing();
onSwitch(find("#shows-online", HTMLInputElement), (on) => save({ shows_online: on }));
onSwitch(find("#streams", HTMLInputElement), (on) => save({ streams: on }));
const inviters = find("#invitations-from", HTMLSelectElement);
let saved = inviters.value;
inviters.addEventListener("change", async () => {
  try {
    await save({ invitations_from: inviters.value });
    saved = inviters.value;
  } catch (error) {
    inviters.value = saved;
    tell(/** @type {Error} */ (error).message);
  }
});
// A reload then asks for the page, and does not send its form again.
history.replaceState(null, "");
