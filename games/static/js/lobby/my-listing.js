import { api, signIn } from "../net/api.js";
import { onSwitch } from "../ui/actions.js";
import { find } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { tell } from "../ui/messages.js";

export function wireMyListing() {
  onSwitch(find("#my-listing", HTMLInputElement), async (listed) => {
    await signIn();
    await api("PUT /me/listing", { listed });
    tell(
      listed
        ? gettext("Your public games may be listed.")
        : gettext("None of your games will be listed."),
    );
  });
}
