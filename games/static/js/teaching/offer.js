// Offers a game's guide to someone who has not played it. Each browser is offered it once.

import { onAction } from "../ui/actions.js";

/** @param {string} game */
export function markGuideOffered(game) {
  try {
    const wasOffered = localStorage.getItem(`harp.guide.${game}`);
    localStorage.setItem(`harp.guide.${game}`, "offered");
    return !wasOffered;
  } catch {
    return false; // With storage switched off, it would be offered for ever.
  }
}

/** @param {string} game */
export function offerGuide(game) {
  const offer = document.getElementById("guide-offer");
  if (!offer || !markGuideOffered(game)) return;
  offer.hidden = false;
  onAction("decline-guide", withdrawGuide);
}

export const withdrawGuide = () => document.getElementById("guide-offer")?.remove();
