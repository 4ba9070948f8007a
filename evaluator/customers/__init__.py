"""The simulated customers."""

from .customer import CUSTOMERS, SCRIPTED, WORDINGS, Customer

__all__ = ["CUSTOMERS", "SCRIPTED", "WORDINGS", "Customer"]
