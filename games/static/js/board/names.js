/** Cards and places in words, for screen readers. */

/** @import { Rules, View } from "../rules/view.js" */

import { rankOf, suitOf, UNKNOWN } from "../rules/cards.js";
import { facesAt, indexOf, isFoundation, isPile, STOCK, WASTE } from "../rules/view.js";
import { commaList } from "../ui/format.js";
import { gettext, ngettext, pgettext } from "../ui/i18n.js";

export const HOW_TO_PLAY = gettext(
  "Arrow keys go from pile to pile, Enter makes a pile's best move, and Space picks up or puts " +
    "down. Question mark lists every key.",
);

/** @type {Record<string, string>} */
const NAMED_CARDS = {
  [UNKNOWN]: gettext("hidden card"),
  AC: gettext("Ace of clubs"),
  JC: gettext("Jack of clubs"),
  QC: gettext("Queen of clubs"),
  KC: gettext("King of clubs"),
  AD: gettext("Ace of diamonds"),
  JD: gettext("Jack of diamonds"),
  QD: gettext("Queen of diamonds"),
  KD: gettext("King of diamonds"),
  AH: gettext("Ace of hearts"),
  JH: gettext("Jack of hearts"),
  QH: gettext("Queen of hearts"),
  KH: gettext("King of hearts"),
  AS: gettext("Ace of spades"),
  JS: gettext("Jack of spades"),
  QS: gettext("Queen of spades"),
  KS: gettext("King of spades"),
};

/** @type {Record<string, (number: number) => string>} */
const NUMBER_CARDS = {
  C: (number) => gettext("%(number)s of clubs", { number }),
  D: (number) => gettext("%(number)s of diamonds", { number }),
  H: (number) => gettext("%(number)s of hearts", { number }),
  S: (number) => gettext("%(number)s of spades", { number }),
};

/** @param {string} face */
export const cardName = (face) => NAMED_CARDS[face] ?? NUMBER_CARDS[suitOf(face)](rankOf(face));

/** @param {string} place */
function placeTitle(place) {
  if (place === WASTE) return pgettext("place on the board", "Waste");
  const number = indexOf(place) + 1;
  return isFoundation(place)
    ? gettext("Foundation %(number)s", { number })
    : gettext("Pile %(number)s", { number });
}

/** @type {(rules: Rules, view: View) => string} */
function stockLabel({ redeal }, { stock, waste }) {
  if (stock) return ngettext("Stock: %(count)s card", "Stock: %(count)s cards", stock);
  return redeal !== "none" && waste.count
    ? gettext("Stock: empty, redeal")
    : gettext("Stock: empty");
}

/**
 * A place and all that shows there. The top card comes first, so a listener can skip the rest.
 * @type {(rules: Rules, view: View, place: string) => string}
 */
export function placeLabel(rules, view, place) {
  if (place === STOCK) return stockLabel(rules, view);
  const [card, ...under] = facesAt(view, place).map(cardName).reverse();
  const values = { place: placeTitle(place), card, cards: commaList(under) };
  if (!card) return gettext("%(place)s: empty", values);
  const down = isPile(place) ? view.tableau[indexOf(place)].down : 0;
  const facts = [
    under.length
      ? gettext("%(place)s: %(card)s, on %(cards)s", values)
      : gettext("%(place)s: %(card)s", values),
    down && ngettext("%(count)s face down", "%(count)s face down", down),
    place === WASTE && ngettext("%(count)s card", "%(count)s cards", view.waste.count),
  ];
  return facts.filter(Boolean).join("; ");
}

/**
 * The top card of each of `places`, then the size of the stock.
 * @type {(view: View, places: string[]) => string}
 */
export function topCards(view, places) {
  const tops = places.map((key) => {
    const [top, place] = [facesAt(view, key).at(-1), placeTitle(key)];
    return top
      ? gettext("%(place)s: %(card)s.", { place, card: cardName(top) })
      : gettext("%(place)s: empty.", { place });
  });
  return [...tops, gettext("Stock: %(number)s.", { number: view.stock })].join(" ");
}

/**
 * The `count` cards picked up, of which `head` is the lowest, and where they may go.
 * @type {(head: string, count: number, targets: string[]) => string}
 */
export function describeHeld(head, count, targets) {
  const card = cardName(head);
  const held =
    count > 1
      ? ngettext(
          "Holding %(card)s and %(count)s more.",
          "Holding %(card)s and %(count)s more.",
          count - 1,
          { card },
        )
      : gettext("Holding %(card)s.", { card });
  const places = targets.map((place) => {
    const number = indexOf(place) + 1;
    return isFoundation(place)
      ? pgettext("listed after Fits", "foundation %(number)s", { number })
      : pgettext("listed after Fits", "pile %(number)s", { number });
  });
  const fits = places.length
    ? gettext("Fits %(places)s.", { places: commaList(places) })
    : gettext("Fits nowhere.");
  return `${held} ${fits}`;
}
