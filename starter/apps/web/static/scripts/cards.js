// One product in the list.
import { notingClicks } from "./clicks.js";
import { pickBox } from "./comparison.js";
import { press } from "./conversation.js";
import { showDetails } from "./details.js";
import { button, element, icon, linkTo } from "./dom.js";
import { TEXT } from "./english.js";
import { reject } from "./moves.js";
import { pictureOf, priceOf, variantText } from "./product.js";
import { showWhy } from "./why.js";

export const isNearMiss = (product) => product.unmet.length > 0;

export function card(product) {
  return element(
    "li",
    { className: isNearMiss(product) ? "card near-miss" : "card" },
    element("div", { className: "picture" }, pictureOf(product), badge(product)),
    facts(product),
    actions(product),
    pickBox(product),
  );
}

function badge(product) {
  if (isNearMiss(product)) return element("span", { className: "badge" }, TEXT.nearMiss);
  return product.former_price_text && element("span", { className: "badge sale" }, TEXT.sale);
}

function facts(product) {
  const { id, title, brand, link, variant, unmet } = product;
  const open = button(title, () => showDetails(product), { className: "open", ariaHasPopup: "dialog" });
  const away = { className: "button round away", ariaLabel: TEXT.viewInShopOf(title), title: TEXT.viewInShop };
  const toShop = link && linkTo(link, { ...away, ...notingClicks(id) }, icon("away"));
  return element(
    "div",
    { className: "facts", dir: "auto" },
    brand && element("p", { className: "eyebrow" }, brand),
    element("h3", {}, open),
    element("p", { className: "variant" }, variantText(variant)),
    isNearMiss(product) && element("p", { className: "misses" }, TEXT.misses(unmet.map(({ label }) => label))),
    element("div", { className: "terms" }, priceOf(product), toShop),
  );
}

function actions(product) {
  const explaining = { className: "quiet explain", ariaLabel: TEXT.whyOf(product.title), ariaHasPopup: "dialog" };
  const rejecting = { className: "quiet reject", ariaLabel: TEXT.rejectOf(product.title) };
  return element(
    "div",
    { className: "actions" },
    button(TEXT.why, () => showWhy(product), explaining),
    button(TEXT.reject, () => press(reject(product)), rejecting),
  );
}
