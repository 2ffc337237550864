import { api } from "../net/api.js";
import { onAction, onSubmit } from "../ui/actions.js";
import { confirmed } from "../ui/dialogs.js";
import { find, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";

/** @type {{ club: string | null }} */
const { club } = pageData();
const zones = find("[name=zone]", HTMLSelectElement);
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;

if (!club && [...zones.options].some(({ value }) => value === own)) zones.value = own;
onSubmit(find("#club", HTMLFormElement), async (chosen) => {
  const fields = { name: "", ...Object.fromEntries(chosen) };
  const { id } = await (club
    ? api("PUT /clubs/{club_id}", { ...fields, club_id: club })
    : api("POST /clubs", fields));
  location.assign(`/clubs/${id}`);
});
onAction("close-club", async () => {
  const title = gettext("Delete the club?");
  const text = gettext("Its members and league tables go for good. Its tournaments’ results stay.");
  if (!club || !(await confirmed({ title, text, yes: gettext("Delete it") }))) return;
  await api("DELETE /clubs/{club_id}", { club_id: club });
  location.assign("/clubs");
});
