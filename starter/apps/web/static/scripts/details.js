// A product's details: its variants, their prices and stock, the ways to buy it, and what its listing says.
import { call } from "./api.js";
import { noteClick, notingClicks } from "./clicks.js";
import { latestReply, press } from "./conversation.js";
import { openAndFill } from "./dialogs.js";
import { byId, element, showItems } from "./dom.js";
import { similar } from "./moves.js";
import { pictureOf, priceOf } from "./product.js";
import { canBuy, optionsOf, sameAs, switched, valueOf } from "./variants.js";
import { fieldName, text } from "./words.js";

// What the card knew shows at once.
export function showDetails(match) {
  noteClick(match.id);
  for (const id of ["to-cart", "to-shop"]) Object.assign(byId(id), notingClicks(match.id, latestReply()));
  byId("details-brand").textContent = match.brand;
  byId("details-title").textContent = match.title;
  byId("details-offer").replaceChildren(priceOf(match));
  showPicture(match);
  openAndFill(byId("details"), () => call("product", { product_id: match.id }), (product) => fill(product, match));
}

function fill(product, match) {
  const { variants } = product;
  let current;

  function select(variant) {
    current = variant;
    showPicture({ title: match.title, image: variant.image || product.image, variant });
    showOffer(variant.offer, product);
    for (const radio of byId("options").querySelectorAll("input")) {
      const isOnOffer = canBuy(variant, radio.name, radio.value, variants);
      radio.checked = valueOf(variant, radio.name) === radio.value;
      radio.ariaLabel = isOnOffer ? null : `${radio.value}, ${text("unavailable")}`;
      radio.parentElement.classList.toggle("unavailable", !isOnOffer);
    }
  }

  byId("options").replaceChildren(...optionsOf(variants).map(optionGroup));
  byId("options").onchange = ({ target }) => select(switched(current, target.name, target.value, variants));
  select(sameAs(match.variant, variants));
  showListing(product);
  offerSimilar(match);
}

function optionGroup([name, values]) {
  const choice = (value) => element("label", { dir: "auto" }, element("input", { type: "radio", name, value }), value);
  const legend = element("legend", { className: "eyebrow" }, fieldName(name));
  return element("fieldset", {}, legend, ...values.map(choice));
}

const showPicture = (product) =>
  showItems(byId("details-picture"), [product], pictureOf, ({ image }) => image || JSON.stringify(product));

// A variant that is sold out has no offer.
function showOffer(offer, product) {
  const inStock = () => [priceOf(offer), element("p", { className: "stock" }, text("in_stock"))];
  const soldOut = () => [element("p", { className: "stock out" }, text("sold_out"))];
  const { cart, link } = offer ?? { cart: "", link: product.link };
  byId("details-offer").replaceChildren(...(offer ? inStock() : soldOut()));
  Object.assign(byId("to-cart"), { href: cart, hidden: !cart });
  Object.assign(byId("to-shop"), { href: link, hidden: !link });
  byId("to-shop").classList.toggle("primary", !cart);
}

function showListing({ description, attributes }) {
  const paragraphs = description.split("\n").filter(Boolean);
  const listing = { options: attributes };
  const entry = ([name, [value]]) => [element("dt", {}, fieldName(name)), element("dd", { dir: "auto" }, value)];
  byId("description").replaceChildren(...paragraphs.map((paragraph) => element("p", {}, paragraph)));
  byId("attributes").replaceChildren(...optionsOf([listing]).flatMap(entry));
}

// The finder knows a product by its place in the list, which it may have left since.
function offerSimilar(match) {
  const place = () => latestReply().products.findIndex(({ id }) => id === match.id) + 1;
  byId("similar").hidden = !place();
  byId("similar").onclick = () => {
    byId("details").close();
    if (place()) press(similar(match, place()));
  };
}
