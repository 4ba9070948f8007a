// Every word that the page shows or says. Only embed.js, and the first line of index.html's body, have their own.

const number = (value) => value.toLocaleString("en");
const twoDigits = (value) => value.toLocaleString("en", { maximumSignificantDigits: 2 });
const counted = (count, one, many) => `${number(count)} ${count === 1 ? one : many}`;
const listed = (items) => new Intl.ListFormat("en-GB").format(items);
const day = (iso) => new Date(`${iso}T12:00`).toLocaleDateString(undefined, { dateStyle: "medium" });
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinal = (place) => place + ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)];

// What a button says to the finder, which must understand it.
export const SAY = {
  noPreference: "Doesn't matter",
  startOver: "Start over",
  previous: "Previous page",
  onSale: "On sale",
  similar: (place) => `more like the ${ordinal(place)} one`,
  orders: {
    cheapest: "Cheapest first",
    "most expensive": "Most expensive first",
    "most popular": "Most popular first",
    "biggest discount": "Biggest discount first",
  },
};

export const TEXT = {
  title: "Product finder",
  titleOf: (shop) => `${shop}: product finder`,
  tools: "This search",
  undo: "Undo",
  startOver: "Start over",
  close: "Close",

  // The conversation
  conversation: "Conversation",
  messages: "Messages",
  answers: "Answers",
  yourMessage: "Your message",
  describe: "Describe what you want…",
  suggestions: "You could say",
  completions: "Completions",
  send: "Send",
  journal: "This shop saves what you type and open here, to improve its search. Please leave out personal details.",
  notSent: "Not sent",
  openLink: (site) => `Open at ${site}`,
  neverMind: (wish) => `Never mind “${wish}”`,

  // When something goes wrong
  unanswered: "The shop did not answer.",
  conversationKept: "The shop did not answer. Your conversation is kept.",
  retry: "Try again",
  justSoldOut: "That has just sold out.",
  outOfDate: "Sorry, that no longer applies.",
  refused: (reason) => `That did not work: ${reason}.`,

  // The list
  nothingFound: "Nothing found",
  tryOtherWords: "Choose one of the answers, or describe it in other words.",
  closest: "Closest finds",
  fromTheShop: "From the shop",
  matches: (total) => (total === 1 ? "Your match" : "Your matches"),
  products: (total) => counted(total, "product", "products"),
  range: (first, last, total) => `${first < last ? `${number(first)}–` : ""}${number(last)} of ${number(total)}`,
  nearMisses: (count) => counted(count, "near miss", "near misses"),
  understood: "What I understood",
  remove: (wish) => `Remove ${wish}`,
  sortBy: "Sort by",
  bestMatch: "Best match",
  onSale: "On sale",
  pages: "Pages",
  previous: "Previous",
  more: "More",

  // A product
  isColour: (optionName) => /colou?r/i.test(optionName),
  nearMiss: "Near miss",
  misses: (wishes) => `Misses: ${wishes.join(", ")}`,
  sale: "Sale",
  was: "was",
  why: "Why?",
  whyOf: (title) => `Why? ${title}`,
  reject: "Not this one",
  rejectOf: (title) => `Not this one: ${title}`,
  inStock: "In stock",
  soldOut: "Sold out",
  unavailable: "not available with the other choices",
  addToCart: "Add to cart",
  viewInShop: "View in shop",
  viewInShopOf: (title) => `View in shop: ${title}`,
  moreLikeThis: "More like this",
  moreLike: (title) => `More like ${title}`,

  // Comparison
  comparison: "Comparison",
  compare: "Compare",
  compareOf: (titles) => `Compare ${listed(titles)}`,
  picked: (count) => (count === 1 ? "Pick one or two more" : `${count} picked`),
  clear: "Clear",
  sideBySide: "Side by side",
  seeComparison: "See them side by side",
  noDifferences: "Their listings give no differences to show.",
  notStated: "Not stated",

  // Why
  whyThisOne: "Why this one?",
  nothingAsked: "You have not asked for anything in particular yet, so this is simply one of the things we sell.",
  meetsAll: "It has everything you asked for.",
  meetsNone: "It is not what you asked for, but it is among the closest we have.",
  meetsSome: (met, asked) => `It has ${met} of the ${asked} things you asked for.`,
  inOrder: (order) => `Its place in the list follows the order you chose: ${order}.`,
  liftedBy: {
    clicks: "Other shoppers chose it, or ones like it, after asking for something like this.",
    scorers: "The shop has further signs that it suits.",
    boost: "The shop puts it ahead of products that match equally well.",
  },
  met: "Matches",
  metBest: "Matches, and counted most",
  notMet: "Does not match",
  showNumbers: "Show the numbers",
  aboutNumbers: "How each thing you said changed the chance that this is the one you want.",
  before: "Before you said anything",
  now: "Now",
  factorNotMet: (label) => `${label} (not met)`,
  percent: (chance) => `${twoDigits(chance * 100)}%`,
  almostNever: "under 0.01%",
  almostSure: "over 99%",
  ruledOut: "ruled out",
  same: "about the same",
  likelier: (times) => `${twoDigits(times)}× likelier`,
  lessLikely: (times) => `${twoDigits(times)}× less likely`,

  // Memory
  aboutMe: "About me",
  whatIsRemembered: "What this shop remembers",
  memoryOffer:
    "Nothing, unless you ask. If you like, we can remember your size, materials you avoid, your usual budget and " +
    "choices you often make, so you need not repeat them. We use a cookie to recognise you. You can see, correct " +
    "and erase it all here.",
  rememberMe: "Remember me on this device",
  noCookie: "This browser did not keep the cookie, so nothing will be remembered.",
  noFacts: "Nothing yet. Try “I always wear size 9 shoes” or “I’m vegan”.",
  saidOn: (words, date) => `You said “${words}” on ${day(date)}`,
  toldOn: (date) => `You told us on ${day(date)}`,
  inferredOn: (date) => `Inferred from your choices on ${day(date)}`,
  until: (date) => `until ${day(date)}`,
  retired: { superseded: "replaced, no longer used", expired: "expired, no longer used" },
  correct: "Correct",
  correctOf: (fact) => `Correct ${fact}`,
  forget: "Forget",
  forgetOf: (fact) => `Forget ${fact}`,
  trueNow: "What is true now",
  save: "Save",
  download: "Download a copy",
  eraseEverything: "Erase everything",
  eraseWarning: "Erase all that this shop remembers about you, and this conversation? That cannot be undone.",
  confirmErase: "Yes, erase it all",
  cancel: "Cancel",
  forgotten: "Forgotten.",
  notAFact: "Nothing new was understood. Try “size 10”, “no leather” or a sentence such as “I never wear wool”.",
  keepOffer: "Shall we keep what you have already told us?",
  keep: "Keep these",
  decline: "No thanks",
  memoryChanged: "What I remember has changed.",
  memoryUnavailable: "What we remember cannot be shown just now. Please try again later.",
};
