// Which lines of the log may hold something that is remembered. When a fact is erased, all of those go.

// A line that was never judged, such as one that was not sent, may hold anything.
export const isImpersonal = (line) => line.impersonal;

// Whether the message behind a reply stated, changed or ended a lasting wish. Only such a wish has a `scope`.
export function statesAFact({ history }) {
  const { added = [], dropped = [], stored, superseded, muted } = history.steps.at(-1) ?? {};
  return Boolean(stored || superseded || muted) || [...added, ...dropped].some(({ scope }) => scope);
}

export const mayQuoteAFact = (reply) =>
  statesAFact(reply) || reply.question?.facet === "memory" || reply.understood.some(({ scope }) => scope);

// How many wishes of a reply's history memory holds too. It falls if one was erased while this tab was away.
export const keptCount = (reply) =>
  (reply?.history.steps ?? []).flatMap(({ added = [] }) => added).filter(({ remembered }) => remembered).length;
