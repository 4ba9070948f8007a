"""Messages that state no wish, composed at random: small talk, the shop's business and questions about products."""

TALK = """
    hello | hi there | thanks | thank you so much | that's perfect | goodbye | this is useless | are you a bot?
    | let me think | what do you sell? | how many are there? | do you ship to Canada? | how much is delivery?
    | what is your return policy? | can I return it? | where is my order? | I want to talk to a human
    | do you have a discount code? | can I pay with PayPal? | when are you open?
"""
QUESTIONS = """
    how much is {}? | what colours does {} come in? | what sizes does {} come in? | is {} in stock?
    | what is {} made of? | how heavy is {}? | tell me more about {} | is {} waterproof? | does {} come in blue?
    | is {} available in size M? | does {} have a lid? | who makes {}? | is {} on sale? | I'll take {}
    | add {} to my cart | why is {} on the list?
"""
COMPARISONS = "compare {} and {} | what's the difference between {} and {}? | which is cheaper, {} or {}?"
PLACES = [
    ("the first one", "item a", "number 1", "the 1st one"),
    ("the second one", "b", "number two", "option b"),
    ("the third one", "c", "#3", "the 3rd product"),
]
LEAD_INS = ("", "", "ok, ", "and ", "hmm, ", "thanks! ")


def composed_aside(chance, reply, wordings=(TALK, QUESTIONS, COMPARISONS), names=PLACES, lead_ins=LEAD_INS):
    """A message, and the ids of the products that it is about."""
    shown = range(min(len(reply.products), len(names)))
    count = min(chance.choice((0, 1, 1, 2)), len(shown))
    places = chance.sample(shown, count)
    wording = chance.choice(wordings[count].split("|")).strip()
    message = chance.choice(lead_ins if count else ("",)) + wording.format(*(chance.choice(names[p]) for p in places))
    return chance.choice((str, str.upper, str.capitalize))(message), tuple(reply.products[p].id for p in places)
