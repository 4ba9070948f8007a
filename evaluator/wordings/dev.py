"""The development wordings, model-written. Tune on these."""

from .wording import Wording, alternatives

WORDING = Wording(
    buying=(
        "Hi, I need {category} and it has to be {wish}",
        "Can you find me {category}? {wish} is a must.",
        "{wish} is essential for me, and I'm shopping for {category}.",
        "I'd like to buy {category} with {wish}",
        "Do you carry {category}? I won't take one without {wish}.",
        "Need {category}, must have {wish}",
        "Show me {category} where the listing says {wish}, please.",
        "I'm after {category}. The main thing is {wish}.",
        "Hello! Today I want {category}, and I insist on {wish}.",
        "My one condition is {wish}. What have you got in {category}?",
        "Help me pick {category} - {wish} is non-negotiable",
        "Time to replace my {category}. The new one definitely needs {wish}.",
    ),
    leaning=(
        "I'm thinking about {category}, maybe with {wish}",
        "Could you show me {category}? {wish} would be nice.",
        "{wish} sounds good to me. I'm shopping for {category}.",
        "Hi, I want {category}, ideally {wish}",
        "Some {category} please, and I'm leaning towards {wish}.",
        "I'm after {category}. I sort of like {wish}.",
        "What do you have in {category}? Perhaps something with {wish}?",
        "Need {category}, preferably {wish}",
        "For now let's say {wish}, in {category}.",
        "Hello, I came for {category}. My first thought was {wish}.",
        "I'd like {category} ({wish} if possible)",
        "Searching for {category} and {wish} caught my eye",
    ),
    browsing=(
        "Just browsing {category} for now.",
        "Hi! What do you have in {category}?",
        "I might want {category}, not sure which yet",
        "Show me some {category}, I have no firm ideas.",
        "I'm curious about {category} but haven't decided on anything.",
        "Can I see your {category}? Only having a look.",
        "{category}, please. I'm open to suggestions.",
        "Thinking of getting {category}, still making up my mind",
        "Hello, I'd like some ideas for {category}.",
        "Nothing specific in mind, just {category}",
        "I'm shopping around for {category} today.",
        "Help me explore {category}, I don't know where to start.",
    ),
    one_wish=(
        "I'd like {wish}",
        "It should have {wish}.",
        "{wish}, please",
        "Well, {wish} is important to me.",
        "Mostly I care about {wish}",
        "Good question. I'd say {wish}.",
        "Let's go with {wish}!",
        "{wish}",
        "Make sure it comes with {wish} if you can.",
        "Hmm, probably {wish}",
        "The thing I'm hoping for is {wish}.",
        "Anything that says {wish} works for me",
    ),
    two_wishes=(
        "I'd like {wish} and {other}",
        "It should have {wish}, and also {other}.",
        "{wish}, {other}, please",
        "Well, {wish} is important to me. So is {other}.",
        "Mostly I care about {wish} plus {other}",
        "Two things. First {wish}, second {other}.",
        "Let's go with {wish} as well as {other}!",
        "{wish} {other}",
        "Make sure it comes with {wish} along with {other} if you can.",
        "Hmm, probably {wish}... oh and {other}",
        "I'm hoping for both {wish} and {other}.",
        "Anything that says {wish} works for me, especially with {other}",
    ),
    nothing_more=(
        "Nothing more to add on {attribute}.",
        "I've told you all I can about {attribute}",
        "No further wishes about {attribute}.",
        "That's all I have regarding {attribute}.",
        "Can't think of anything else for {attribute}, sorry",
        "No, nothing else there.",
        "I have no other requirements on {attribute}.",
        "As for {attribute}, nothing extra comes to mind.",
        "Nope, that's it",
        "There isn't anything more I need in terms of {attribute}.",
        "I'm out of ideas on {attribute}.",
        "Nothing new to say about that one",
    ),
    shrug=(
        "I don't mind about {attribute}, you choose.",
        "No opinion on {attribute}. Up to you!",
        "Whatever you think is best for {attribute}",
        "Honestly I don't care about {attribute}, pick for me.",
        "You decide.",
        "I'll leave {attribute} to you.",
        "Not fussy about {attribute}, go with your gut",
        "Surprise me, anything goes for {attribute}.",
        "No idea about {attribute}. I trust you.",
        "Either way is fine, your call",
        "I'm flexible on {attribute}, so do what seems right.",
        "Hard to say. You're the expert on {attribute}.",
    ),
    override=(
        "Wait, I've changed my mind. I need {wish}.",
        "Forget what I said before, {wish} is what I want",
        "Scratch that. Go for {wish} instead.",
        "On second thought, the real priority is {wish}.",
        "Change of plan: {wish}",
        "Sorry, never mind my first idea. It has to be {wish}.",
        "{wish} is what I really need, so disregard the earlier thing.",
        "Hold on, let me correct myself. Make it {wish}.",
        "I take that back, I'd rather have {wish}",
        "Let's switch to {wish} and drop my previous request.",
        "Actually no. {wish} matters more than what I told you.",
        "I was wrong earlier! Please look for {wish} now.",
    ),
    nudge=(
        "None of these work. Ask me something specific.",
        "Not quite. What else would you like to know?",
        "Hmm, those aren't it",
        "No luck so far, maybe ask me a question?",
        "I don't like any of them. Try asking about a detail.",
        "That's not what I meant. Can you narrow it down with a question?",
        "Still not right, sorry.",
        "Nope. Ask me about one thing at a time",
        "These miss the mark, so go ahead and quiz me.",
        "I don't see it here. What do you need from me?",
        "Wrong ones, I'm afraid. Any questions for me?",
        "Keep trying, and feel free to ask what I want.",
    ),
    attribute_names=alternatives(
        """category=the category/the type; material=the material/the fabric; color=the color/colour;
        size=the size/sizing; style=the style/the look; brand=the brand/the maker; budget=budget/the price;
        feature=features/the features; use_case=the use/the occasion; other=the rest/other things"""
    ),
    synonyms=alternatives(
        """women=ladies; womens=ladies; women's=ladies; men=guys; mens=guys; men's=guys; kids=children; baby=infant;
        shoes=footwear; sneakers=trainers; pants=trousers; t-shirts=tees; shirt=top; sweaters=jumpers; hats=caps;
        jackets=coats; handbags=purses; jewelry=jewellery; pajamas=pyjamas; dresses=frocks; underwear=undies;
        color=colour; gray=grey; grey=gray; purple=violet; polyester=poly; spandex=elastane; fabric=cloth;
        closure=fastening; zipper=zip; wash=washable; imported=import; sole=outsole; lightweight=light; soft=gentle;
        comfortable=comfy; durable=sturdy; breathable=airy; stretchy=elastic; waterproof=water-resistant; warm=cozy;
        large=big; small=little; budget=price; around=about; inches=in; ounces=oz; pounds=lbs; dimensions=measurements;
        manufacturer=maker; quality=grade; perfect=ideal; gift=present; easy=simple; design=style; made=built;
        fast=quick; wireless=cordless; cable=cord; headphones=headset; warranty=guarantee; includes=has"""
    ),
)
