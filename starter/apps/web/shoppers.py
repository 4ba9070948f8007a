"""Who is asking: the host application's login, or a cookie that the shopper opted into."""

from __future__ import annotations

import re
import secrets
from hashlib import sha256
from typing import NamedTuple

from .messages import Environ, Headers
from .origins import is_same_origin

LOGIN_KEY = "whittle.shopper"  # no request header can become a key of this form
TOKEN_BYTES = 32
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it


class Identity(NamedTuple):
    login: str = ""
    token: str = ""

    @property
    def known_by(self) -> str | None:
        return "login" if self.login else "cookie" if self.token else None

    @property
    def shopper(self) -> str | None:
        """A client chooses what its cookie says, so that is marked, and cannot pass for a login."""
        return self.login or (f"cookie:{self.token}" if self.token else None)

    @property
    def tag(self) -> str | None:
        """Enough for the page to notice that someone else has logged in, and no use as a cookie."""
        return self.shopper and sha256(b"tag" + self.shopper.encode(errors="replace")).hexdigest()[:16]

    def opted_in(self) -> Identity:
        return self if self.shopper else Identity(token=secrets.token_hex(TOKEN_BYTES))

    def opted_out(self) -> Identity:
        return self._replace(token="")

    def cookie(self, environ: Environ) -> Headers:
        """The header that sets the cookie, or with no token removes it."""
        age, secure = COOKIE_SECONDS if self.token else 0, "; Secure" if _is_https(environ) else ""
        value = f"{_cookie_name(environ)}={self.token}; Max-Age={age}; Path=/; HttpOnly; SameSite=Strict{secure}"
        return (("Set-Cookie", value),)


def identity_of(environ: Environ) -> Identity:
    """Another site's request is anonymous, whatever the browser sent with it."""
    if not is_same_origin(environ):
        return Identity()
    if (login := environ.get(LOGIN_KEY)) not in (None, ""):
        return Identity(login=str(login))
    pattern = rf"(?:^|;) *{_cookie_name(environ)}=([0-9a-f]{{{2 * TOKEN_BYTES}}}) *(?:;|$)"
    found = re.search(pattern, environ.get("HTTP_COOKIE", ""))
    return Identity(token=found[1] if found else "")


def _cookie_name(environ: Environ) -> str:
    """The prefix stops a neighbouring subdomain from planting a cookie that it knows."""
    return "__Host-whittle" if _is_https(environ) else "whittle"


def _is_https(environ: Environ) -> bool:
    return bool(environ["wsgi.url_scheme"] == "https")
