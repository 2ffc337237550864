/** The player's settings, which the page keeps as attributes of the root element. */

const settings = () => document.documentElement.dataset;

export const autoplayIsOn = () => settings().autoplay === "on";

export const soundIsOn = () => settings().sound === "on";

export const isLeftHanded = () => settings().hand === "left";

export const printIsLarge = () => settings().print === "large";

export const motionIsReduced = () =>
  settings().motion === "reduced" || matchMedia("(prefers-reduced-motion: reduce)").matches;
