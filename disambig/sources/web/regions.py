"""The countries and languages that a search can be narrowed to."""

import re
from dataclasses import dataclass

from disambig.errors import InputError


def _by_code(listed: str) -> dict[str, str]:
    return dict(entry.split(" ", 1) for entry in listed.split(", "))


# Those that Brave Search offers, by their ISO codes. SearXNG takes any.
COUNTRIES = _by_code(
    "AR Argentina, AU Australia, AT Austria, BE Belgium, BR Brazil, CA Canada, CL Chile, "
    "CN China, DK Denmark, FI Finland, FR France, DE Germany, HK Hong Kong, IN India, "
    "ID Indonesia, IT Italy, JP Japan, MY Malaysia, MX Mexico, NL Netherlands, NZ New Zealand, "
    "NO Norway, PH Philippines, PL Poland, PT Portugal, RU Russia, SA Saudi Arabia, "
    "ZA South Africa, KR South Korea, ES Spain, SE Sweden, CH Switzerland, TW Taiwan, TR Türkiye, "
    "GB United Kingdom, US United States"
)
LANGUAGES = _by_code(
    "ar Arabic, eu Basque, bn Bengali, bg Bulgarian, ca Catalan, zh Chinese, hr Croatian, "
    "cs Czech, da Danish, nl Dutch, en English, et Estonian, fi Finnish, fr French, gl Galician, "
    "de German, gu Gujarati, he Hebrew, hi Hindi, hu Hungarian, is Icelandic, it Italian, "
    "ja Japanese, kn Kannada, ko Korean, lv Latvian, lt Lithuanian, ms Malay, ml Malayalam, "
    "mr Marathi, nb Norwegian, pl Polish, pt Portuguese, pa Punjabi, ro Romanian, ru Russian, "
    "sr Serbian, sk Slovak, sl Slovenian, es Spanish, sv Swedish, ta Tamil, te Telugu, th Thai, "
    "tr Turkish, uk Ukrainian, vi Vietnamese"
)


@dataclass(frozen=True, kw_only=True)
class Region:
    """ISO codes; "" is any."""

    country: str = ""
    language: str = ""


ANYWHERE = Region()


def region_named(*, country: str, language: str) -> Region:
    """From codes or English names, as a user types them."""
    return Region(
        country=_code(country, COUNTRIES, "country", example="ES").upper(),
        language=_code(language, LANGUAGES, "language", example="es").lower(),
    )


def _code(typed: str, names: dict[str, str], kind: str, *, example: str) -> str:
    wanted = typed.strip().casefold()
    if wanted in ("", "all"):
        return ""
    if re.fullmatch("[a-z]{2}", wanted):
        return wanted
    for code, name in names.items():
        if name.casefold() == wanted:
            return code
    raise InputError(f'"{typed}" is not a known {kind}; give a two-letter code, such as {example}.')
