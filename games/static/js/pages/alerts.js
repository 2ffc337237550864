/** @import { Alerts } from "../net/types.js" */

import { api } from "../net/api.js";
import { canPush, subscribe } from "../people/push.js";
import { onSwitch } from "../ui/actions.js";
import { find } from "../ui/dom.js";
import { tell } from "../ui/messages.js";
import { paint } from "../ui/screen.js";

const CHOICES = /** @type {const} */ (["turn", "result", "invitation", "round", "by_mail"]);

/** @param {string} name */
const switchFor = (name) => find(`#alerts [name=${name}]`, HTMLInputElement);

/** @param {Alerts} alerts */
function show(alerts) {
  for (const name of /** @type {const} */ ([...CHOICES, "subscribed"]))
    switchFor(name).checked = alerts[name];
  paint({
    alerts: true,
    "by-push": canPush(),
    "no-push": !canPush(),
    "by-mail": alerts.can_mail,
    "no-mail": !alerts.can_mail,
  });
}

for (const name of CHOICES)
  onSwitch(switchFor(name), (on) => api("PUT /me/alerts", { [name]: on }).then(show));
onSwitch(switchFor("subscribed"), (on) =>
  (on ? subscribe() : api("DELETE /me/push", undefined)).then(show),
);
api("GET /me/alerts", undefined).then(show, ({ message }) => tell(message));
