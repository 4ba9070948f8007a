"""From a conversation to its posterior."""

from __future__ import annotations

from collections.abc import Sequence

from ...language.wish import Wish
from ..model.kind import Scene
from ..model.posterior import Posterior
from .history import History


def posterior_after(history: History, wishes: Sequence[Wish], scene: Scene) -> Posterior:
    """`wishes` are those in force. Some of the rejected products may have left the catalog."""
    rejected = {product for product in map(scene.stock.store.number_of, history.rejected) if product is not None}
    return Posterior(wishes, rejected, scene._replace(withdrawn=history.withdrawn))
