"""Words of taste, season and occasion. A listing that lacks one may suit all the same, so none is said to miss it."""

from __future__ import annotations

from ..words import word_set

SOFT_WORDS = word_set("""
    basic beautiful casual cheerful chic classic classy comfortable comfy cosy cozy cute dressy durable easy elegant
    everyday fashionable formal fun gorgeous handy modern practical quality reliable simple smart soft sturdy stylish
    tough trendy unique useful versatile warm
    autumn chilly cold fall hot rain rainy season snowy spring summer sunny weather wet winter
    anniversary beach birthday christmas city commute commuting daily date dinner friend gift holiday interview night
    occasion office party present school travel traveling travelling trip vacation walk walking wedding weekend work
""")
