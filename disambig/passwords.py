"""A password in an address is dropped as soon as the address is read."""

import re

# A password is often typed with / ? or # unescaped. Digits after the colon are a port.
_AFTER_SCHEME = re.compile(r"://(?:[^/?#\s]*|[^/?#:@\[\s]*:(?!\d*[/?#])[^@\s]{0,200})@")
_WITHOUT_SCHEME = re.compile(r"^(?!mailto:)[^/?#:@\s]+:(?!//|\d+[/?#])[^@\s]*@", re.IGNORECASE)
# In running text only a plain `user:password@` counts, or a nearby e-mail address could match.
_IN_TEXT = re.compile(r"""://[^/?#:@\s<>"']{0,200}:(?!\d*[/?#,;])[^\s<>"]{1,200}?@(?![^\s/]*@)""")


def without_password(url: str) -> str:
    """The address without any `user:password@`, also in an address that it holds."""
    return _WITHOUT_SCHEME.sub("", _AFTER_SCHEME.sub("://", url)) if "@" in url else url


def without_passwords(text: str) -> str:
    """The text without the `user:password@` of any address in it."""
    return _IN_TEXT.sub("://", text) if "@" in text else text
