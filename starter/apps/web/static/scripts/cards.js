// One product in the list.
import { notingClicks } from "./clicks.js";
import { pickBox } from "./comparison.js";
import { press } from "./conversation.js";
import { showDetails } from "./details.js";
import { button, element, icon, linkTo } from "./dom.js";
import { reject } from "./moves.js";
import { pictureOf, priceOf, variantText } from "./product.js";
import { showWhy } from "./why.js";
import { text } from "./words.js";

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
  if (isNearMiss(product)) return element("span", { className: "badge" }, text("near_miss"));
  return product.former_price_text && element("span", { className: "badge sale" }, text("sale"));
}

function facts(product) {
  const { id, title, brand, link, variant, unmet } = product;
  const open = button(title, () => showDetails(product), { className: "open", ariaHasPopup: "dialog" });
  const hint = text("view_in_shop");
  const away = { className: "button round away", ariaLabel: text("view_in_shop_of", { title }), title: hint };
  const wishes = unmet.map(({ label }) => label).join(", ");
  const toShop = link && linkTo(link, { ...away, ...notingClicks(id) }, icon("away"));
  return element(
    "div",
    { className: "facts", dir: "auto" },
    brand && element("p", { className: "eyebrow" }, brand),
    element("h3", {}, open),
    element("p", { className: "variant" }, variantText(variant)),
    isNearMiss(product) && element("p", { className: "misses" }, text("misses", { wishes })),
    element("div", { className: "terms" }, priceOf(product), toShop),
  );
}

function actions(product) {
  const explaining = { className: "quiet explain", ariaLabel: text("why_of", product), ariaHasPopup: "dialog" };
  const rejecting = { className: "quiet reject", ariaLabel: text("reject_of", product) };
  return element(
    "div",
    { className: "actions" },
    button(text("why"), () => showWhy(product), explaining),
    button(text("reject"), () => press(reject(product)), rejecting),
  );
}
