// What a browser has been taught already. With storage switched off nothing is offered, as it
// would be offered for ever.

import { ifAllowed } from "../table/saved-history.js";

/** Each browser is offered a game's guide once. This says whether that is now. @param {string} game */
export const markGuideOffered = (game) =>
  ifAllowed(() => {
    const wasOffered = localStorage.getItem(`harp.guide.${game}`);
    localStorage.setItem(`harp.guide.${game}`, "offered");
    return !wasOffered;
  }) ?? false;

/** Until then, each sprint opens with a word on its goal. */
export const hasWonASprint = () =>
  ifAllowed(() => Boolean(localStorage.getItem("harp.sprint"))) ?? true;

export const markSprintWon = () => ifAllowed(() => localStorage.setItem("harp.sprint", "won"));
