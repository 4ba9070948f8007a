"""The shopper's page and the HTTP API, as a WSGI application."""

from .application import Application

__all__ = ["Application"]
