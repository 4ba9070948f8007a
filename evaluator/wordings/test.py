"""The held-out wordings, model-written. If you work on an agent's parser, do not read on: it would void the test."""

from .wording import Wording, alternatives

WORDING = Wording(
    buying=(
        "Good morning. I'm in the market for {category}, and {wish} is a deal-breaker if it's missing.",
        "got any {category}? gotta have {wish}",
        "Above all I require {wish}. It's {category} I'm buying.",
        "Point me to {category}, strictly ones offering {wish}.",
        "My sister asked for {category} and she was very clear about {wish}",
        "I know exactly what I'm getting — {category}, {wish}, no exceptions.",
        "Would you happen to stock {category} featuring {wish}? That part is vital.",
        "Ready to order {category} as long as I get {wish}",
        "Hey there, hunting for {category}. Can't do without {wish}!",
        "Only {wish} will do. This is for {category}, by the way.",
        "Trying to track down {category} that ticks this box, {wish}",
        "On my list today is {category}; whichever you suggest absolutely needs {wish} in it.",
    ),
    leaning=(
        "Good morning. I'm in the market for {category}, and I suppose {wish} appeals.",
        "got any {category}? kinda into {wish}",
        "At the moment I fancy {wish}. It's {category} I'm buying.",
        "Point me to {category}, possibly ones offering {wish}.",
        "A friend recommended {category} and mentioned {wish}, so let's begin there",
        "My rough idea — {category}, {wish}, or thereabouts.",
        "Would you happen to stock {category}? Bonus points for {wish}.",
        "Toying with the idea of {category} that has {wish}",
        "Hey there, hunting for {category}. Wouldn't say no to {wish}!",
        "{wish} might suit me. This is for {category}, by the way.",
        "Trying to track down {category}, tentatively {wish}",
        "On my list today is {category}; I have a soft spot for {wish} at present.",
    ),
    browsing=(
        "Good morning. I'm in the market for {category}, though it's early days.",
        "got any {category}? just window shopping",
        "No checklist yet. It's {category} I'm interested in.",
        "Point me to {category} and we'll take it from there.",
        "A friend recommended {category}, so I thought I'd see what's out there",
        "My rough idea — {category}. Beyond that, who knows.",
        "Would you happen to stock {category}? I'm weighing my options.",
        "Toying with the idea of {category}",
        "Hey there, poking around in {category} to get inspired!",
        "Walk me through your range of {category}, I'm undecided.",
        "Wondering what kinds of {category} exist these days",
        "On my list today is {category}; the details can wait.",
    ),
    one_wish=(
        "Since you ask, {wish} would make me happy.",
        "gotta be {wish} tbh",
        "What counts for me there is {wish}.",
        "Put me down for {wish}.",
        "My last one had {wish} and I want that again",
        "Easy — {wish}.",
        "Could it offer {wish}? That would be lovely.",
        "{wish} is the one I keep coming back to",
        "Oh, right! Look out for {wish}, thanks.",
        "I tend to favour {wish} whenever I buy these.",
        "Try filtering by {wish}",
        "If it mentions {wish} then we're on the right track.",
    ),
    two_wishes=(
        "Since you ask, {wish} would make me happy, as would {other}.",
        "gotta be {wish} n {other} tbh",
        "What counts for me there is {wish}, followed by {other}.",
        "Put me down for {wish}. Add {other} too.",
        "My last one had {wish} together with {other} and I want that again",
        "Easy — {wish} / {other}.",
        "Could it offer {wish}? And {other}? That would be lovely.",
        "{wish} & {other} are the ones I keep coming back to",
        "Oh, right! Look out for {wish}, not forgetting {other}, thanks.",
        "Besides {wish} I tend to favour {other} whenever I buy these.",
        "Try filtering by {wish} then by {other}",
        "If it mentions {wish} and on top of that {other} then we're on the right track.",
    ),
    nothing_more=(
        "You've heard everything I know concerning {attribute}.",
        "nah, got nothing left on {attribute}",
        "My list has no more entries for {attribute}.",
        "I believe we've covered {attribute} already.",
        "Drawing a blank on anything further about {attribute}",
        "That's the lot — no added demands.",
        "Beyond what I've mentioned, {attribute} can stay as is.",
        "I've run dry when it comes to {attribute}",
        "Oh, I don't think there's more to tell you there.",
        "No remaining conditions around {attribute}, thanks.",
        "We can move on, I'm done with {attribute}",
        "If I had another thought on {attribute} I'd share it, but I haven't.",
    ),
    shrug=(
        "I'm happy to defer to you concerning {attribute}.",
        "meh, dunno, do whatever with {attribute}",
        "It's all the same to me, so settle {attribute} yourself.",
        "Use your own taste for {attribute}.",
        "I never pay attention to {attribute}, feel free to guess",
        "Dealer's choice — I'm easy.",
        "Could you work out {attribute} on my behalf? I'm indifferent.",
        "No strong feelings when it comes to {attribute}, over to you",
        "Oh, you'd know better than I would.",
        "I'll accept your recommendation around {attribute}, thanks.",
        "Not bothered by {attribute}, so take the lead",
        "If you have a view on {attribute}, follow it, because I haven't.",
    ),
    override=(
        "Apologies, I've reconsidered, and {wish} is what I'm really buying for.",
        "ugh no, cancel that, gotta be {wish}",
        "What I opened with no longer applies. Focus on {wish}.",
        "Cross out my original preference and put {wish} in its place.",
        "Having thought it over I want {wish}, not what I first described",
        "New direction — {wish}.",
        "Could we start over? It turns out I require {wish}.",
        "{wish} replaces the thing I asked for at the beginning",
        "Oh, I misspoke before! I meant {wish}.",
        "I've had a change of heart, so please prioritise {wish} from here on.",
        "Set aside my initial comment and filter by {wish}",
        "If it's not too late to revise my request, {wish} is the real requirement.",
    ),
    nudge=(
        "I'm afraid nothing there suits me. Do enquire about a particular aspect.",
        "nah not those, ask me smth",
        "What you've shown is off. A pointed question might help.",
        "Pass on all of them. Check one of my preferences first.",
        "Mine isn't among these, so find out more from me",
        "Cold — try a question.",
        "Could you ask what I'm after? Those weren't a match.",
        "Not feeling any of that lot",
        "Oh dear, we're not there yet! Pick a topic and ask.",
        "I wouldn't buy those, thanks. Is there something I can clarify?",
        "You'll get closer by asking than by guessing like this",
        "If you asked me about one detail we'd do better than this selection.",
    ),
    attribute_names=alternatives(
        """category=the kind of item/product type; material=what it's made of/materials; color=the shade/colors;
        size=measurements/how big it is; style=the cut/styling; brand=the label/who makes it;
        budget=cost/how much I spend; feature=functions/special touches; use_case=what it's for/the purpose;
        other=the remaining details/miscellaneous points"""
    ),
    synonyms=alternatives(
        """women=female; womens=female; women's=female; men=male/gents; mens=gents; men's=gents; kids=youth;
        baby=newborn; shoes=kicks; sneakers=runners; pants=slacks; t-shirts=tshirts; shirts=tops; sweaters=pullovers;
        hats=headwear; coats=overcoats; handbags=bags; sunglasses=shades; pajamas=pjs; dresses=gowns; jeans=denims;
        color=shade/hue; gray=charcoal; grey=charcoal; red=crimson; polyester=synthetic; spandex=lycra;
        fabric=textile/material; closure=fastener; zipper=zippered; wash=launder; machine=washer; sole=bottom;
        lightweight=featherweight; soft=plush; comfortable=cosy; durable=tough/long-lasting; breathable=ventilated;
        stretchy=flexible; waterproof=rainproof; warm=toasty; large=roomy; small=tiny; budget=cost/spend;
        around=roughly/approx; inches=inch; ounces=ounce; pounds=lb; dimensions=size; manufacturer=producer;
        premium=high-end; perfect=great; suitable=appropriate; easy=effortless; design=pattern; made=crafted;
        fast=rapid; portable=travel-size; cable=lead; laptop=notebook; toys=playthings; includes=contains"""
    ),
)
