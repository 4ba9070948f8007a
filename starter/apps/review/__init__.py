"""The review of a journal: what shoppers asked, where they failed, and what their clicks teach."""
