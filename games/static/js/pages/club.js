// The buttons on a club's pages. The server draws the page again after each.

/** @import { Routes } from "../net/types.js" */

import { api } from "../net/api.js";
import { onAction, onSubmit } from "../ui/actions.js";
import { closeDialogs, confirmed, openDialog } from "../ui/dialogs.js";
import { findAll, pageData } from "../ui/dom.js";
import { gettext } from "../ui/i18n.js";
import { refreshLiveParts } from "../ui/refresh.js";

/** @type {{ club: string, key: string }} */
const { club: club_id, key } = pageData();

/** @type {<Route extends keyof Routes>(route: Route, fields: Routes[Route][0]) => Promise<void>} */
async function change(route, fields) {
  await api(route, fields);
  await refreshLiveParts();
}

onAction("join-club", () => change("POST /clubs/{club_id}/join", { club_id, key }));
onAction("leave-club", async ({ dataset }) => {
  const text = gettext("You leave its league table too, until you join again.");
  const question = { title: gettext("Leave the club?"), text, yes: gettext("Leave") };
  if (!("asks" in dataset) || (await confirmed(question)))
    await change("DELETE /clubs/{club_id}/join", { club_id });
});
onAction("set-role", async ({ dataset: { name = "", role, asks } }) => {
  const text = role
    ? gettext("They leave the club and its tournaments, and cannot come back until you allow it.")
    : gettext("They leave the club, its league table, and its tournaments for members.");
  const question = { title: gettext("Remove %(name)s?", { name }), text, yes: gettext("Remove") };
  if (asks !== undefined && !(await confirmed(question))) return;
  if (role) await change("PUT /clubs/{club_id}/members/{name}", { club_id, name, role });
  else await change("DELETE /clubs/{club_id}/members/{name}", { club_id, name });
});
onAction("replace-key", async () => {
  const text = gettext("The old link stops working, and so do members’ calendar links.");
  const question = { title: gettext("Replace the link?"), text, yes: gettext("Replace it") };
  if (await confirmed(question)) await change("POST /clubs/{club_id}/key", { club_id });
});
onAction("new-season", async () => {
  const text = gettext("Everyone starts again from no points. This season’s table is kept.");
  const question = { title: gettext("Begin a new season?"), text, yes: gettext("Begin it") };
  if (await confirmed(question)) await change("POST /clubs/{club_id}/seasons", { club_id });
});
const seriesForm = document.querySelector("#series form");
let series_id = "";
onAction("edit-series", ({ dataset }) => {
  series_id = dataset.id ?? "";
  for (const field of findAll("[name]", openDialog("series")))
    Object.assign(field, { value: dataset[field.getAttribute("name") ?? ""] });
});
if (seriesForm instanceof HTMLFormElement)
  onSubmit(seriesForm, async (chosen) => {
    const words = { name: "", first: "", ...Object.fromEntries(chosen) };
    const fields = { ...words, every_days: Number(chosen.get("every_days")), club_id, series_id };
    await change("PUT /clubs/{club_id}/series/{series_id}", fields);
    closeDialogs();
  });
onAction("end-series", async () => {
  const title = gettext("End this recurring tournament?");
  const text = gettext("The next one is called off, and no more are made.");
  if (await confirmed({ title, text, yes: gettext("End it") }))
    await change("DELETE /clubs/{club_id}/series/{series_id}", { club_id, series_id });
});
