// A product with no picture is drawn instead: an outline of its kind, in its variant's colour.
import { svg } from "./dom.js";
import { exact, isColour } from "./words.js";

// [its name, the outline, its seams], on a square of 100.
const SKETCHES = [
  ["boot", "M26 18h26l1 28q2 9 14 13l12 4q8 3 8 11v7H44l-3-4h-3v4H22V62q4-14 4-44z", "M22 74h65M26 26h26M47 36h6M47 44h6M51 53l5-2M58 60l3-4"],
  ["shoe", "M12 38q12 9 24 0l4-4q14 14 34 19 16 3 16 13v5H10V56z", "M10 63h80M42 44l4-4M49 49l4-5M57 53l3-5M20 42v21"],
  ["sandal", "M10 64h22q4-20 14-20l12 20h4q2-12 9-12l8 12h11q0 8-8 8H14q-4 0-4-8z", "M32 64h47"],
  ["backpack", "M26 44q0-22 24-22t24 22v34q0 6-6 6H32q-6 0-6-6z", "M42 23q0-9 8-9t8 9M35 57h30v19H35zM35 64h30M34 42q16-12 32 0"],
  ["bag", "M22 38h56l5 39q0 5-5 5H22q-5 0-5-5z", "M37 48V30q0-13 13-13t13 13v18M19 72h63"],
  ["wallet", "M22 31h56q5 0 5 5v30q0 5-5 5H22q-5 0-5-5V36q0-5 5-5z", "M17 40l33 15 33-15M50 55v5"],
  ["jacket", "M41 15h18l3 5 13 6 12 46-10 3-8-30v40H31V45l-8 30-10-3 12-46 13-6z", "M38 20l12 14 12-14M50 34v51M36 64h8M56 64h8"],
  ["sweater", "M39 19q11 9 22 0l14 6 12 46-10 3-8-29v36H31V45l-8 29-10-3 12-46z", "M36 21q14 14 28 0M31 75h38M15 65l10 3M85 65l-10 3"],
  ["shirt", "M39 20q11 9 22 0l14 5 13 19-12 8-7-9v39H31V43l-7 9-12-8 13-19z", "M35 22q15 15 30 0M31 77h38"],
  ["dress", "M38 13h5q7 14 14 0h5l2 17-5 13 17 40q-26 9-52 0l17-40-5-13z", "M41 43h18M45 52l-5 32M55 52l5 32"],
  ["trousers", "M33 14h34l5 72H56l-6-47-6 47H28z", "M33 21h34M50 21v14M32 31q9 0 10-10M68 31q-9 0-10-10"],
  ["hat", "M30 54l4-22q1-5 7-5l9 2 9-2q6 0 7 5l4 22q20 3 20 9 0 10-40 10T10 63q0-6 20-9z", "M30 54q20 9 40 0M31 47q19 8 38 0"],
  ["beanie", "M26 58q0-32 24-32t24 32h3v16H23V58z", "M26 58h48M34 58v16M45 58v16M55 58v16M66 58v16M50 26v-4"],
  ["belt", "M12 43h18v-4h20v4h32l7 7-7 7H50v4H30v-4H12z", "M34 43h12v14H34zM34 50h16M62 50h1M70 50h1M78 50h1"],
  ["scarf", "M30 20q20-10 40 0 4 14-4 20l6 36H56l-4-32-4 40H31l4-45q-9-6-5-19z", "M30 20q20 14 40 0M35 39q16 9 31 1M32 76h17M55 68h16"],
  ["sock", "M44 15h24v42q0 8-6 13L42 84q-10 5-15-3t3-14l14-12z", "M44 24h24M68 55q-12 2-10 17M33 65q9 5 11 17"],
  ["mug", "M22 28h44v40q0 9-9 9H31q-9 0-9-9z", "M66 37h6q10 0 10 12T72 61h-6M22 35h44"],
  ["bottle", "M43 13h14v13q9 4 9 14v41q0 6-6 6H40q-6 0-6-6V40q0-10 9-14z", "M43 22h14M34 46h32M34 74h32"],
  ["umbrella", "M13 52q3-32 37-32t37 32q-12-8-24 0-13-8-26 0-12-8-24 0z", "M50 15v5q-13 10-13 32M50 20q13 10 13 32M50 48v30q0 7-7 7t-7-7"],
];
const PRICE_TAG = ["", "M52 20h24q4 0 4 4v24L48 80q-3 3-6 0L20 58q-3-3 0-6z", "M64 32a4 4 0 1 0 8 0 4 4 0 1 0-8 0M36 54l10 10M43 47l10 10"];

// Where CSS has no such colour, or a harsher one than cloth.
const DYES = {
  black: "#2c2c30", white: "#fbfaf7", grey: "#97999e", brown: "#7d5236", navy: "#26375f",
  red: "#b8403a", blue: "#4c7db8", green: "#4c7a58", yellow: "#e6bd4a", pink: "#e5a5b0", orange: "#dc8140",
  purple: "#76548f", olive: "#70753f", cream: "#f0e6cf", burgundy: "#72283a", charcoal: "#484a50",
  camel: "#bf9660", natural: "#dccdb0", sand: "#d8c3a0", rust: "#a9532f", indigo: "#36427a", khaki: "#b5a578",
  beige: "#dfd0b8", gold: "#d0a94f",
};

// "boot|bootie=boot" gives [["boot|bootie", "boot"]].
const pairsIn = (patterns) => patterns.split(" ").map((pair) => pair.split("="));
const THINGS = pairsIn(exact("patterns_of_things")).map(([noun, name]) => [exact("pattern_of_title", { noun }), name]);
const COLOURS = pairsIn(exact("patterns_of_colours")).map(([word, name]) => [`^(${word})$`, name]);

const nameOf = (words, pairs) => pairs.find(([pattern]) => RegExp(pattern).test(words))?.[1];
const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

function dyeOf({ variant }) {
  const words = variant.options.filter(({ name }) => isColour(name)).flatMap(({ value }) => wordsOf(value));
  const names = words.map((word) => nameOf(word, COLOURS) ?? word);
  const known = names.map((name) => (Object.hasOwn(DYES, name) ? DYES[name] : name));
  return known.findLast((colour) => CSS.supports("color", colour));
}

export function sketchOf(product) {
  const [heading] = product.title.split(RegExp(exact("pattern_of_title_end")));
  const thing = nameOf(wordsOf(heading).join(" "), THINGS); // "Boot Polish" is no boot
  const [, outline, seams] = SKETCHES.find(([name]) => name === thing) ?? PRICE_TAG;
  const sketch = svg("svg", { class: "sketch", viewBox: "0 0 100 100", "aria-hidden": true });
  sketch.append(svg("path", { d: outline, class: "outline" }), svg("path", { d: seams, class: "seams" }));
  sketch.style.setProperty("--dye", dyeOf(product) ?? "");
  return sketch;
}
