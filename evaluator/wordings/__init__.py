"""The sentences that customers speak in: the official ones, and two model-written sets that share nothing."""
