// The shop's words, which the server writes into the page, and its language's way with numbers, dates and lists.

export const LANGUAGE = document.documentElement.lang;

const TEMPLATES = JSON.parse(document.getElementById("words").textContent);
const PLURALS = new Intl.PluralRules(LANGUAGE);
const INSEPARABLE = /(?<=«) | (?=[?!:;»])|(?<=\d) (?=[%€£$]|[A-Z]{3}\b|\d{3}\b)/g;

// The template with this key, filled in, exactly as it is sent or matched. A value is never read as a template.
export const exact = (key, values = {}) =>
  TEMPLATES[key].replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(LANGUAGE));

// The same, to show.
export const text = (key, values) => unbroken(exact(key, values));
export const counted = (key, count) => text(`${key}_${PLURALS.select(count) === "one" ? "one" : "many"}`, { count });

// No line ends inside "1 299,00 €", or before the mark of "Pourquoi ?".
export const unbroken = (words) => words.replace(INSEPARABLE, "\u00a0");
export const capitalised = (words) => words.replace(/^./u, (first) => first.toLocaleUpperCase(LANGUAGE));
export const twoDigits = (value) => value.toLocaleString(LANGUAGE, { maximumSignificantDigits: 2 });
export const isColour = (optionName) => RegExp(exact("pattern_of_colour_option"), "i").test(optionName);

// A feed's format fixes the names of its fields, such as "Size", whatever the shop's language.
const FIELD_NAMES = new Map(exact("names_of_feed_fields").split(", ").map((pair) => pair.split("=")));
export const fieldName = (name) => FIELD_NAMES.get(name) ?? name;

export function listed(items) {
  const others = items.slice(0, -1).join(", ");
  return others ? text("last_of_list", { others, last: items.at(-1) }) : items[0];
}

// In the shopper's own variety of the shop's language, if they have one: Britain and America order a date differently.
export function day(iso) {
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === LANGUAGE) ?? LANGUAGE;
  return new Date(`${iso}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });
}
