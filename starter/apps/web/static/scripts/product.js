// The parts of a product that a card, its details and a comparison all show.
import { element, spoken } from "./dom.js";
import { sketchOf } from "./sketches.js";
import { fieldName, isColour, text } from "./words.js";

export function pictureOf(product) {
  if (!product.image) return sketchOf(product);
  const image = element("img", { alt: "", loading: "lazy", src: product.image });
  image.onerror = () => image.replaceWith(sketchOf(product));
  return image;
}

export function priceOf({ price_text: now, former_price_text: former }) {
  const was = former && element("s", {}, spoken(` ${text("was")} `), former);
  return element("p", { className: former ? "price reduced" : "price" }, element("b", {}, now), was);
}

// "Black" says what it is, but "9" or "M" needs its name.
export const variantText = ({ options }) =>
  options.map(({ name, value }) => (isColour(name) ? value : `${fieldName(name)} ${value}`)).join(" · ");
