/**
 * Translation through Django's JavaScript catalogue, which only pages not in English load.
 * Messages must be string literals, or the extractor misses them. `values` fills `%(name)s`.
 */

/** @typedef {Record<string, string | number>} Values */

export const language = globalThis.document?.documentElement.lang || "en";

/** The language with the reader's region, which decides the clock and the order of a date. */
export const locale =
  globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${language}-`)) ??
  (language === "en" ? undefined : language);

// Digits match those on the cards and clocks.
const numbers = new Intl.NumberFormat(language === "en" ? language : locale, {
  useGrouping: false,
  numberingSystem: "latn",
});

/** @returns {Record<string, (...message: (string | number)[]) => string> | undefined} */
const django = () => Reflect.get(globalThis, "django");

/** @type {(text: string, values?: Values) => string} */
const fill = (text, values = {}) =>
  text.replace(/%\((\w+)\)s/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? numbers.format(value) : value;
  });

/** @type {(message: string, values?: Values) => string} */
export const gettext = (message, values) => fill(django()?.gettext(message) ?? message, values);

/** @type {(context: string, message: string, values?: Values) => string} */
export const pgettext = (context, message, values) =>
  fill(django()?.pgettext(context, message) ?? message, values);

/**
 * `count` chooses the plural form and fills `%(count)s`.
 * @type {(one: string, many: string, count: number, values?: Values) => string}
 */
export const ngettext = (one, many, count, values) =>
  fill(django()?.ngettext(one, many, count) ?? (count === 1 ? one : many), { count, ...values });

/** @type {(context: string, one: string, many: string, count: number, values?: Values) => string} */
export const npgettext = (context, one, many, count, values) =>
  fill(django()?.npgettext(context, one, many, count) ?? (count === 1 ? one : many), {
    count,
    ...values,
  });
