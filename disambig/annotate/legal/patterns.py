"""The patterns of a legal reference, after Haag (2019), section 4.1, and beyond it.

A reference is a type word, perhaps a qualifier, perhaps a spelling of N°, and a number.
Quantifiers are bounded or possessive, so that no text makes a search slower than linear.
"""

import re

# Each type's full and short spellings. Short ones also mean other things ("Dec. 25", "Art 101").
_SPELLINGS = {
    "decreto": (r"decretos?|d\.?n\.?u\b\.?|dtos?\b\.?", r"dec(?:r|s)?\b\.?|dle?\b|(?-i:DE)\."),
    "ley": (r"ley(?:es)?", r"(?!)"),  # no short form
    "resolución": (r"resoluci[oó]n(?:es)?", r"res(?:ol)?\b\.?"),
    "disposición": (r"disposici[oó]n(?:es)?", r"disp\b\.?"),
    "decisión": (r"decisión|decisiones|decision(?=\s+admin)", r"decision"),
    "expediente": (r"expedientes?|exptes?\b\.?", r"exp(?:ed)?\b\.?"),
    "artículo": (r"art\wculos?|arts?\.", r"arts?\b"),
}
TYPES = tuple(_SPELLINGS)
TYPE_WORD = re.compile(
    r"(?=[adelr])(?:\b|(?<=\bla)(?=ley)|(?<=el)(?=art[ií]culo))(?:"  # also glued to its article
    + "|".join(
        rf"(?P<{name}>(?:{full})(?![^\W\d_](?<!\..))|(?P<{name}_short>{short})(?![^\W\d_]))"
        for name, (full, short) in _SPELLINGS.items()
    )
    + ")",
    re.I,
)

_GAP = r"[^\S\n]*+\n?[^\S\n]*+"  # a reference may wrap to the next line, not the next paragraph
_MARKER = (
    r"(?i:(?:n[uú]m(?:ero)?s?|nros?|nos?(?=[.º°\s]*\d)|n\.?\s?[º°ª˚ᵒ]s?|n(?![^\W\d_])|№|#)"
    rf"[.:;'º°]{{0,2}}{_GAP})"
)
_MONTH = r"(?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|\w+[ei]mbre)"
ORDINALS = "primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo".split()  # noqa: SIM905
_DIGITS = r"(?:\d{1,3}(?:\.\d{3})++(?!\d)|\d++(?:\.\d++)?+)"
_LATIN = r"(?i:bis|ter|qu[aá]ter|quinquies|sexies|septies|octies|nonies|decies)\b"

DECREE_LAW = re.compile(r"\s*+-?\s*+ley(?:es)?\b", re.I)
_KIND_WORDS = (
    r"(?i:nacional(?:es)?|federal|general(?:es)?|conjuntas?|administrativ[ao]s?|reglamentari[ao]s?"
    r"|org[aá]nica|ministerial|modificatori[ao]s?|de\s+facto|de\s+la\s+naci[oó]n|[\"“]?s[\"”]?"
    r"|de\s+necesidad\s+y\s+urgencia|del\s+poder\s+ejecutivo|p\.?e\.?n\.?|d\.?n\.?u\.?)(?!\w)"
)
_LOCAL = r"(?i:provincial(?:es)?|municipal(?:es)?|porteña)\b"
_ACRONYM = r"\(?(?:[A-Z][a-z]*+/)?(?:[A-Z]\.?){2,10}+\)?(?![a-záéíóúñ])[-/]?"
_NAME_WORD = r"(?:[A-ZÁÉÍÓÚ][^\W\d_]++|del?|l[ao]s?|el|[yea]|para|sobre|contra)(?!\w)"
OPENINGS = (
    # Any number may follow the first; a number after a title must look like a document's.
    re.compile(
        rf"{_GAP}(?:{_KIND_WORDS}{_GAP}){{0,3}}(?:(?P<issuer>{_LOCAL}){_GAP})?"
        rf"(?P<marker>{_MARKER})?"
    ),
    re.compile(
        rf"{_GAP}(?:{_KIND_WORDS}{_GAP}){{0,3}}(?P<title>(?:(?!{_MARKER})"
        rf"(?:{_ACRONYM}|{_NAME_WORD}){_GAP}){{0,12}})(?:[,(]{_GAP}(?={_MARKER}))?"
        rf"(?P<marker>{_MARKER})?(?:[A-Z]{{1,5}}-{_GAP})?"
    ),
)
DOCUMENT = re.compile(
    rf"(?P<number>\d\d?\.? {{1,4}}\d{{3}}(?![\d,.]?\d)"  # "Ley 19 549" is not law 19
    rf"|(?:[A-Z]{{1,5}}/){{0,3}}{_DIGITS}(?:-\d++(?![.\d]\d))?)"
    rf"(?:\s?/\s?(?P<year>[12]\.\d{{3}}|\d{{1,4}})(?!\d))?(?:\s(?P<suffix>{_LATIN}|1/2\b))?"
)
NUMBERS = {
    "artículo": re.compile(
        rf"(?P<number>(?!0){_DIGITS}|[IVXL]++\b|(?i:{'|'.join(ORDINALS)})\b)"
        rf"(?:\s?[º°ª]|'|(?:ro|do|to|mo|vo|no|o)\b)?"
        rf"(?P<suffix>\s*+{_LATIN}|(?<=\d)[A-Z]\b)?"
    ),
    "expediente": re.compile(
        r"(?P<number>(?:[A-Z]{1,5}[-:]?\s?)?\d(?:\w|[-.:#]++(?=\w)|- -)*+)"
        r"(?:/(?P<year>\d{2,4})(?!\d))?"
    ),
}
NOT_A_NUMBER = re.compile(
    r"\d|(?<![\d./]{4})\w|\s*+(?:%|x\s?\d|\)\s*+(?:d[ií]as|años|meses)|(?:d[ií]as|años|meses|horas|pesos|veces"
    rf"|por\s+ciento|millones|dpi|ppp|p[ií]xeles|de\s+{_MONTH})\b)",
    re.I,
)
DATE = re.compile(
    r",?\s*+(?:de\s+fecha|del?|el(?=\s+\d\d?\s))\s++(?:d[ií]a\s+)?"
    rf"(?P<day>(?:\d\d?[º°]?\s+(?:de\s+)?{_MONTH}|{_MONTH}\s+\d\d?)\s+del?\s+(?:año\s+)?"
    r"|\d\d?[/-]\d\d?[/-])?"
    r"(?P<year>(?:1\.?[89]|2\.?0)\d\d|(?<=[/-])\d\d)\b",
    re.I,
)
PROVINCE = re.compile(r",?\s+de\s+(?:la|esa|dicha)\s+(?:provincia|ciudad|municipalidad)\b", re.I)
_PART = r"(?:p[aá]rrafos?|partes?|apartados?)"
_ITEM = r"\(?(?:\d++[º°]?|[a-zñ]\b(?=[\s]*+[),;])|(?-i:[b-df-nA-Z])\b)\)?"
_ASIDE = (
    rf"\s*+\([^()\n]{{1,80}}\)|\s+[a-z]\)|,?\s+(?:in\s+fine|inclusive|y\s+sus?\s+modific\w+)"
    rf"|,?\s+(?:\d[º°]|primer|segund|tercer|cuart|[uú]ltim)[oa]?\s+{_PART}"
    rf"|,?\s+{_PART}\s+(?:{'|'.join(ORDINALS)})"
    rf"|,?\s+(?:incisos|incs\.|apartados|p[aá]rrafos)\s*{_ITEM}(?:,\s*{_ITEM})*+(?:\s+y\s+{_ITEM})?"
    rf"|,?\s+(?:inciso|inc\.|apartado|p[aá]rrafo|punto|secci[oó]n)\s*{_ITEM}"
)
NEXT = re.compile(
    rf"(?P<aside>{_ASIDE}){{0,3}}+(?P<joint>\s*+[,;]?\s*+(?:[yeoóu]|al?|hasta\s+el)\s|\s*+[,;])"
    rf"{_GAP}(?P<marker>{_MARKER})?",
    re.I,
)
# A list may also go on after a description, if the next number is plainly another of its kind.
NEXT_AFTER_WORDS = {
    "ley": re.compile(
        rf"(?P<aside>[^\d.;:\n]{{1,70}}?)(?P<joint>[,;]|\sy)\s++(?P<marker>{_MARKER})?"
        r"(?=\d\d?\.\d{3}(?![.,]?\d))"
    ),
    "artículo": re.compile(
        r"(?P<aside>,?\s++del?\s[^;:\n]{1,60}?)(?P<joint>[,;]|\sy)\s++(?P<marker>)"
        rf"(?=\d{{1,4}}[º°]?(?:\s+{_LATIN})?,?\s+(?i:de\s+la\s+(?:ley|presente|const)|del\s+(?:decr|c[oó]d)))"
    ),
}
BEFORE_CITATION = re.compile(
    r"(?:\b(?:el|del|al|su|sus|los|este|dicho|mismo|como|por|en|según|[yo]|\w+ado)|\()[^\S\n]*$",
    re.I,
)
LINE_START = re.compile(r"(?:^|\n)[\W_]*$")
AFTER_CITATION = re.compile(r"[\s,]*+(?:del?|inc|inciso|y|(?-i:[a-z]{2,}))\b", re.I)
HEADING_END = re.compile(r"\s*(?:\.\s*-|[-–—:])|\.\s+[A-Z]")
