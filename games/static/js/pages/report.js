import { api, signIn } from "../net/api.js";
import { onSubmit } from "../ui/actions.js";
import { find, pageData } from "../ui/dom.js";

const form = find("#report", HTMLFormElement);

onSubmit(form, async (chosen) => {
  await signIn();
  await api("POST", "/reports", { ...pageData(), ...Object.fromEntries(chosen) });
  form.hidden = true;
  find("#reported").hidden = false;
  find("#reported").focus();
});
