import { api, signIn } from "../net/api.js";
import { onSubmit } from "../ui/actions.js";
import { find, pageData } from "../ui/dom.js";
import { paint } from "../ui/screen.js";

/** @type {{ player?: string, play?: string, tournament?: string, club?: string }} */
const subject = pageData();
const form = find("#report", HTMLFormElement);

onSubmit(form, async (chosen) => {
  await signIn();
  await api("POST /reports", { ...subject, reason: "", ...Object.fromEntries(chosen) });
  paint({ report: false, reported: true });
  find("#reported").focus();
});
