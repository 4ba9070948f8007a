"""The challenge's own sentences."""

from .wording import Wording

WORDING = Wording(
    buying=("I'm looking for {category}. A key requirement is: {wish}.",),
    leaning=("I'm looking for {category}. {wish}",),
    browsing=("I'm looking for {category}, but I'm still exploring.",),
    one_wish=("For that, what matters is: {wish}.",),
    two_wishes=("For that, what matters is: {wish}; {other}.",),
    nothing_more=("I don't have an additional preference for {attribute}.",),
    shrug=("I don't have a preference for {attribute}; please use your judgment.",),
    override=("Actually, ignore my earlier preference. What I need is: {wish}.",),
    nudge=("Those options are not quite right yet. Ask me about one specific attribute.",),
)
