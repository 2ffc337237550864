// News for a player who is looking at another tab.

import { find } from "./dom.js";

/** @returns {Promise<unknown>} */
export const untilVisible = () =>
  new Promise((resolve) =>
    document.hidden
      ? document.addEventListener("visibilitychange", resolve, { once: true })
      : resolve(null),
  );

/** @type {string | undefined} */
let usualTitle;

/** Puts the news in a hidden tab's title and icon, with a sound. @param {string} text */
export async function callAttention(text) {
  if (!document.hidden) return;
  const icon = find("link[rel=icon]", HTMLLinkElement);
  const isFirst = usualTitle === undefined;
  usualTitle ??= document.title;
  document.title = `● ${text}`;
  import("../board/sounds.js").then(({ playSound }) => playSound("join"));
  if (!isFirst) return;
  const usualIcon = icon.href;
  icon.href = icon.dataset.news ?? usualIcon;
  await untilVisible();
  [document.title, icon.href, usualTitle] = [usualTitle, usualIcon, undefined];
}
