/**
 * Each browser is offered a game's guide once. This says whether that is now.
 * @param {string} game
 */
export function markGuideOffered(game) {
  try {
    const wasOffered = localStorage.getItem(`harp.guide.${game}`);
    localStorage.setItem(`harp.guide.${game}`, "offered");
    return !wasOffered;
  } catch {
    return false; // With storage switched off, it would be offered for ever.
  }
}
