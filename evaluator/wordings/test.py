"""The test wordings, model-written by an author who had not seen the agent. Never tune on these."""

from .wording import Wording, alternatives

WORDING = Wording(
    buying=(
        "hiya, trying to track down {category}, gotta be {wish}",
        "Good afternoon. Would you happen to stock {category}? I do require {wish}.",
        "{category}. {wish}. What's available?",
        "My sister sent me here for {category} and was very clear about {wish}",
        "ok so i'm in the market for {category} and its a dealbreaker if i cant get {wish}",
        "I've tried three other shops for {category} with {wish}. Please tell me you can help.",
        "Ready to order {category} right now as long as it's {wish}",
        "Hey y'all, where do I find {category}? Only interested if there's {wish}.",
        "got any {category} that tick the box for {wish}",
        "It's {wish} or nothing, I'm afraid. This is for {category}, by the way.",
        "Bit of a rush, sorry - {category}, and {wish} is the part that counts",
        "Could you point me toward {category}? I'm pretty set on {wish}, thanks.",
    ),
    leaning=(
        "been eyeing up {category} lately, {wish} might be good",
        "Morning! I quite fancy {category}, possibly along the lines of {wish}.",
        "{category} i guess? kinda into {wish} at the moment",
        "A coworker recommended {wish}, so I figured I'd start there. It's {category} I'm buying.",
        "Would you mind pulling up {category}? I'm tempted by {wish}.",
        "in the mood for {category}, bonus points for {wish}",
        "I could do with {category}. Wouldn't say no to {wish}.",
        "Hey there, treating myself to {category} and I was picturing {wish}",
        "Off the top of my head, {wish}, but let's see what {category} you sell.",
        "any {category} going? {wish} appeals but dont hold me to it",
        "Next on my list is {category}. I usually end up getting {wish}.",
        "Wondering whether {category} with {wish} would suit me",
    ),
    browsing=(
        "just having a nose through the {category} really",
        "Good evening, could you walk me through your range of {category}?",
        "{category}?",
        "Killing time on my lunch break and thought I'd check out {category}.",
        "whats popular in {category} these days",
        "I've never bought {category} before, so I haven't a clue what to ask for.",
        "Window shopping for {category}, inspire me",
        "Hey, somebody told me you guys are good for {category}. Let's see!",
        "It's early days, but at some point I'll be needing {category}.",
        "lemme see the {category} and ill know it when i see it",
        "Where's the {category} section? I'd love a quick peek.",
        "Toying with the idea of {category}, haven't got any further than that",
    ),
    one_wish=(
        "oh right, {wish}",
        "Since you ask, {wish} would make me very happy.",
        "gotta have {wish} tbh",
        "I'm quite keen on {wish}, thank you.",
        "Put me down for {wish}",
        "My last one had {wish} and I'd want that again.",
        "{wish} - should've mentioned that sooner",
        "umm something like {wish} i think",
        "Could you filter by {wish}?",
        "For me it comes down to {wish}.",
        "Yeah, {wish} would do the trick",
        "Look, just get me {wish}.",
    ),
    two_wishes=(
        "oh right, {wish} & {other}",
        "Since you ask, {wish} would be lovely, and {other} wouldn't go amiss.",
        "gotta have {wish}. {other} too",
        "I'm keen on {wish}, not to mention {other}.",
        "Put me down for {wish} with {other} on top of that",
        "My last one had {wish} and {other}, so the same again please.",
        "{wish} / {other}",
        "a couple of bits actually: {wish}, then {other}",
        "Could you filter by {wish}? And by {other} while you're at it?",
        "Top of the list is {wish}, closely followed by {other}.",
        "Yeah, {wish} for sure. Almost forgot, {other}!",
        "1) {wish} 2) {other}",
    ),
    nothing_more=(
        "think we've covered {attribute}",
        "That's the lot as far as {attribute} goes, thanks.",
        "nah im good",
        "You already know everything I want on {attribute}.",
        "I'm drawing a blank on {attribute} beyond what I said",
        "All set on {attribute}, next question.",
        "Afraid I haven't got any more for you there.",
        "re {attribute}, thats about the extent of it",
        "Can we move on from {attribute}? I'm done with that bit.",
        "Not that I can recall, no",
        "I'd only be making things up if I said more about {attribute}.",
        "{attribute}? tapped out on that one",
    ),
    shrug=(
        "not bothered about {attribute} tbh",
        "Oh, I'm easy when it comes to {attribute}. Do as you see fit.",
        "dealer's choice",
        "Makes no difference to me, so just pick {attribute} yourself.",
        "{attribute}? meh, whichever",
        "I hadn't given {attribute} any thought. What would you recommend?",
        "Couldn't tell you. Go with what most people get.",
        "idk, no strong feelings on {attribute}",
        "Happy to be guided by you on {attribute}, thank you.",
        "Don't sweat {attribute}, I can live with any of them",
        "It's all the same to me, really.",
        "You'd know better than I would about {attribute}",
    ),
    override=(
        "ugh sorry, ignore me, it's {wish} i should be asking for",
        "Having slept on it, I've gone off my original idea. {wish}, please.",
        "Can we back up? Cross out what I asked for and put {wish}.",
        "nvm the other thing, {wish}",
        "Just checked with my partner and apparently we need {wish}, not what I said.",
        "You know what, that first bit doesn't matter anymore. Find me {wish}.",
        "Terribly sorry to mess you about, but could we swap that for {wish}?",
        "new idea!! {wish}. ditch the old one",
        "I misspoke at the start, I meant {wish}",
        "Seeing these has made me realize it's really {wish} I'm after, so skip the earlier ask.",
        "{wish} from here on. Cancel my last preference.",
        "hang on, bin that, lets try {wish}",
    ),
    nudge=(
        "nah, not feeling any of those",
        "Thank you, but they aren't what I had in mind. Is there something I could clarify?",
        "Way off. Want to check some details with me first?",
        "nothing's jumping out at me, what info would help",
        "We're going round in circles. Just ask me what you need to.",
        "Close-ish, but no. Fire away with a question.",
        "Not my cup of tea, those",
        "ummm no. got anything different?",
        "Instead of guessing, how about you find out what I like?",
        "I scrolled through the whole list and came up empty.",
        "Have another go, and I'm happy to answer stuff if it helps",
        "Pass on all of them. Pick one thing and ask me about it.",
    ),
    denial=(
        "Nothing {thing} though.",
        "oh and no {thing} pls",
        "I can't stand {thing}, by the way.",
        "Please steer clear of {thing}.",
        "just not {thing}",
        "Anything but {thing}!",
        "{thing} is a no-go for me",
        "I'd prefer it without {thing}, if you don't mind.",
        "and i dont want {thing}",
        "Leave out the {thing} ones.",
        "Had {thing} last time, never again.",
        "Not a fan of {thing}, so skip those",
    ),
    budget=(
        "Keep it under ${amount} please.",
        "{amount} bucks tops",
        "I can't go over {amount} dollars.",
        "max ${amount}",
        "I've only got ${amount} to spend.",
        "No dearer than {amount} quid, mind.",
        "and {amount}$ or less would be great",
        "My limit is {amount} USD.",
        "Anything above ${amount} is too pricey for me.",
        "budget's {amount} btw",
        "I could stretch to ${amount} at the very most.",
        "not paying more than {amount} for it",
    ),
    attribute_names=alternatives(
        """category=the kind of item/what sort it is; material=what it's made of/materials;
        color=the shade/the colourway; size=the fit/how big it is; style=the design/the vibe;
        brand=the label/who makes it; budget=the cost/how much to spend; feature=the extras/the specs;
        use_case=what it's for/how I'll use it; other=the other details/the remaining stuff"""
    ),
    synonyms=alternatives(
        """casual=laid-back; t-shirts=tshirts; blouses=dressy tops; fashion=trendy; button-down=button-up; women=gals;
        men=gents; womens=female; mens=male; baby=newborn; boys=lads; sunglasses=shades/sunnies; eyewear=specs;
        running=jogging; wallets=billfolds; watches=timepieces; sneakers=kicks; pants=slacks; active=workout;
        bootie=short boot; vintage=old-school; dangle=hanging; vests=gilets; hoodies=hooded tops; athletic=gym;
        maternity=pregnancy; juniors=teens; formal=dressy; everyday=day-to-day; sleep=bedtime; beanies=woolly hats;
        pumps=court shoes; slippers=house shoes; soccer=football; cardigans=cardis; sweatpants=joggers;
        closure=fastener; imported=made abroad/foreign made; package=parcel; dimensions=size; wash=launder;
        spandex=lycra; pull=slip; machine=washer; approximately=more or less; synthetic=man-made; leather=hide;
        perfect=spot on; comfortable=easy wearing; soft=plush; elastic=elasticated; durable=hard-wearing/heavy duty;
        lightweight=not heavy; adjustable=resizable; breathable=ventilated; solid=plain; drawstring=pull cord;
        cute=sweet; beautiful=nice looking; stylish=smart looking; unique=unusual; premium=top-notch;
        genuine=proper; warm=toasty; classic=timeless; waterproof=watertight; removable=take-off;
        protection=shielding; suitable=good; christmas=xmas; costume=fancy dress; textile=cloth; gift=pressie;
        easy=no-fuss; cable=lead; cables=leads; televisions=tvs/tellies; smartphones=mobiles; headphones=cans;
        compatible=works; fast=nippy; charging=recharging; display=screen; devices=gear; expiration=expiry;
        fees=charges; redeemable=spendable; refunds=money back; powerful=beefy; ports=sockets; dual=twin;
        built-in=integrated; compact=space-saving; portable=travel-friendly; convenient=practical;
        wireless=cable-free; sturdy=solid; multiple=lots of; inside=within; printed=patterned; quality=well made"""
    ),
)
