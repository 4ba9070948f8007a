// Which candidates lost ground between two turns, from where, and why. It touches no part of the page.

const LEAST_STANDING = 0.001; // below this probability, a candidate had no real ground to lose
const REAL_LOSS = 0.9; // to keep less than this share of a probability is to lose ground
const WORSE_FIT = 0.95; // a factor is a cause if it is less than this share of a rival's

const numberOrNull = (value) => (Number.isFinite(value) ? value : null);

// The objects of a list that have a `label` and a numeric `number`. Anything but a list has none.
function entries(list, label, number) {
  if (!Array.isArray(list)) return [];
  return list.filter((entry) => ["string", "number"].includes(typeof entry?.[label]) && Number.isFinite(entry[number]));
}

function readProducts(list) {
  return entries(list, "parent_asin", "probability").map((entry, place) => ({
    parent_asin: String(entry.parent_asin),
    title: typeof entry.title === "string" ? entry.title : "",
    probability: entry.probability,
    prior: numberOrNull(entry.prior),
    factors: entries(entry.factors, "evidence", "value"),
    rank: place + 1,
  }));
}

// A turn with whatever its explanation holds of Whittle's shape. `explain` is outside the contract, so may give anything.
function readTurn({ number, reply, counts, explanation }) {
  return {
    number,
    passedOver: counts ? reply.shown : [],
    customer: typeof explanation?.customer === "string" ? explanation.customer : "",
    candidates: readProducts(explanation?.candidates),
    before: readProducts(explanation?.before),
    fallen: readProducts(explanation?.fallen),
    displaced: readProducts(explanation?.displaced),
    questions: entries(explanation?.questions, "attribute", "value"),
  };
}

const namesake = (product, list) => list.find((other) => other.parent_asin === product.parent_asin);

// Where a product stood: on the last turn's list as the reader saw it, or else as the agent reckons now.
function origin(product, last, now) {
  const seen = namesake(product, last.candidates);
  if (seen) return seen;
  const reckoned = namesake(product, now.before);
  if (!reckoned) return null;
  const agrees = reckoned.rank > last.candidates.length && last.customer === now.customer;
  return agrees ? reckoned : { probability: reckoned.probability, rank: null };
}

function lostGround(product, from) {
  if (!from?.rank || from.probability < LEAST_STANDING) return false;
  return product.rank > from.rank || product.probability < REAL_LOSS * from.probability;
}

// Whom to compare a product with: those ranked above it, the leader first, and then those that gained on it.
function rivals(product, last, now) {
  const gain = (other) => other.probability - (namesake(other, last.candidates)?.probability ?? 0);
  const others = now.candidates.filter((other) => other.parent_asin !== product.parent_asin);
  const above = others.filter((other) => other.probability > product.probability);
  const gainers = others.filter((other) => gain(other) > 0).sort((a, b) => gain(b) - gain(a));
  return [...above, ...gainers];
}

// That a list was passed over shows only when the next message comes.
const turnLearnt = (factor) => factor.turn + (factor.kind === "elimination" ? 1 : 0);

// The factors on which a product did worse than a rival, the worst first.
function worseFactors(factors, rival) {
  const compared = factors.map((factor) => {
    const theirs = rival.factors.find((other) => other.turn === factor.turn && other.kind === factor.kind);
    return { factor, rival, ratio: theirs?.value ? factor.value / theirs.value : 1 };
  });
  return compared.filter(({ ratio }) => ratio < WORSE_FIT).sort((a, b) => a.ratio - b.ratio);
}

// The factor that ruled a product out, or else this turn's factors on which a rival beat it.
function causes(product, last, now) {
  const fatal = product.factors.find((factor) => factor.value === 0);
  if (fatal) return [{ factor: fatal }];
  const fresh = product.factors.filter((factor) => turnLearnt(factor) >= now.number);
  for (const rival of rivals(product, last, now)) {
    const worse = worseFactors(fresh, rival);
    if (worse.length) return worse;
  }
  const wasPassedOver = !product.factors.length && last.passedOver.includes(product.parent_asin);
  return wasPassedOver ? [{ factor: { kind: "elimination", turn: last.number } }] : [];
}

// What to say where no factor of this turn is to blame.
function otherReason(product, last, now) {
  if (last.customer === "scripted" && now.customer === "unscripted") {
    return "The customer left the script, so every message was weighed again";
  }
  if (product.factors.length) return "Nothing new tells clearly against it, but others now fit the dialogue better";
  return "Others now fit the dialogue better; the agent gives no factors for this one";
}

// By product id: `product`, its `rank` if it is still listed, where it fell `from`, its `causes`, and what to say
// `otherwise`. A product that the explanation no longer mentions has a null probability.
function fallsBetween(last, now) {
  const falls = new Map();
  function add(product, rank) {
    const from = origin(product, last, now);
    const found = causes(product, last, now);
    if (!found.length && from && from.probability < LEAST_STANDING) return; // a mere shuffle among the unlikely
    falls.set(product.parent_asin, { product, rank, from, causes: found, otherwise: otherReason(product, last, now) });
  }

  for (const product of now.candidates) {
    if (lostGround(product, origin(product, last, now))) add(product, product.rank);
  }
  const described = [...now.fallen, ...now.displaced];
  const listedLast = now.candidates.length ? last.candidates : []; // with no list now, nothing is known to have left it
  for (const former of listedLast) {
    const unmentioned = { ...former, probability: null, factors: [] };
    if (!namesake(former, now.candidates)) add(namesake(former, described) ?? unmentioned, null);
  }
  for (const product of now.fallen) {
    if (!falls.has(product.parent_asin) && !namesake(product, now.candidates)) add(product, null);
  }
  return falls;
}
