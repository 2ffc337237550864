// What a browser has been taught already. With storage switched off nothing is offered, as it
// would be offered for ever.

import { ifAllowed } from "../ui/storage.js";

/** Each browser is offered a game's guide once. This says whether that is now. @param {string} game */
export const markGuideOffered = (game) =>
  ifAllowed(() => {
    const wasOffered = localStorage.getItem(`harp.guide.${game}`);
    localStorage.setItem(`harp.guide.${game}`, "offered");
    return !wasOffered;
  }) ?? false;

/** Each sprint has a word on its goal, until one is won or that notice is closed. */
export const knowsTheGoal = () =>
  ifAllowed(() => Boolean(localStorage.getItem("harp.sprint"))) ?? true;

export const markGoalKnown = () => ifAllowed(() => localStorage.setItem("harp.sprint", "won"));
