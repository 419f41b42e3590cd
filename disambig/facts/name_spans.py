"""Where a proper name ends, given that its words may also be cues or everyday words."""

from disambig.facts.gazetteer import find_place, is_common_word
from disambig.facts.lexemes import Lexeme
from disambig.facts.lexicon import Lexicon
from disambig.facts.values import known_place
from disambig.text.names import given_names

# The kinds of cue that are at home in a name.
IN_NAMES = {
    "party", "nationality", "organisation", "legal_form", "modifier", "field", "occasion",
    "settlement", "inhabitant", "employer",
}  # fmt: skip
_PARTICLES = {
    "de", "van", "von", "der", "den", "da", "di", "del", "du", "do", "la", "al", "el", "bin", "dos",
    "upon",
}  # fmt: skip
_AMPERSANDS = ("&", "+")
_QUALIFIERS = ("modifier", "field", "nationality", "party")
_BEFORE_EMPLOYER = (("at", "article"), ("of", "article"))
_NATIONS = ("England", "Scotland", "Wales")
_LONGEST_NAME = 12  # words; a longer run of capitals is a heading
_NO_LEXEME = Lexeme("", 0, 0)


def name_end(lexemes: list[Lexeme], first: int, words: Lexicon) -> int:
    """Where the proper name that starts at `first` ends; `first` itself if none starts there."""
    opener = lexemes[first]
    has_noun = opener.kind == "organisation"
    if _is_plain_cue(lexemes, first, first, words):
        return first
    end = at = first + 1
    limit = min(len(lexemes), first + _LONGEST_NAME)
    while at < limit:
        lexeme = lexemes[at]
        if lexeme.is_capitalised:
            if _is_plain_cue(lexemes, first, at, words):
                break
            if at == end and _starts_person(lexemes, first, at, has_noun=has_noun, words=words):
                break
            if at == end and not has_noun and _starts_region(lexemes, first, at):
                break
            is_apart = at > end and lexemes[at - 1].text not in _AMPERSANDS
            if lexeme.kind == "organisation" and is_apart and not words.adjectives_first:
                break  # "Departamento de Física da Universidade" names two.
            has_noun |= lexeme.kind == "organisation"
            end = at + 1
        elif lexeme.kind == "organisation" and not has_noun:
            is_head_last = words.adjectives_first or words.has_cases
            if is_head_last and not _is_plain_noun(lexemes, first, at, words):
                has_noun, end = True, at + 1  # "the Perseus project"
            break
        elif not _joins(lexemes, at, end, has_noun=has_noun, words=words):
            break
        at += 1
    role = _at(lexemes, end)
    # What qualifies an occupation is not part of a name: "Acme Finance Director". The capital
    # of "Acme Marine chief" shows that it is.
    if role.kind == "occupation" and (role.is_capitalised or end - first == 1 or opener.cue):
        while end > first and lexemes[end - 1].kind in _QUALIFIERS:
            end -= 1
    is_lone_cue = end == first + 1 and opener.cue is not None and opener.kind != "employer"
    is_compound = opener.is_capitalised and "-" in opener.text  # "Max-Planck-Institut"
    return first if is_lone_cue and not (has_noun and is_compound) else end


def _at(lexemes: list[Lexeme], at: int) -> Lexeme:
    return lexemes[at] if 0 <= at < len(lexemes) else _NO_LEXEME


def _starts_person(
    lexemes: list[Lexeme], first: int, at: int, *, has_noun: bool, words: Lexicon
) -> bool:
    """A list without line breaks runs on: "Rice University Tom Lee", "Austria Tom Lee"."""
    given, surname = lexemes[at], _at(lexemes, at + 1)
    if given.text not in given_names() or not surname.is_capitalised or surname.cue:
        return False
    place = known_place(" ".join(lexeme.text for lexeme in lexemes[first:at]), words)
    is_complete = (has_noun and at - first > 1) or (place is not None and place.level == "country")
    is_word = is_common_word(given.text) or is_common_word(surname.text)
    is_town = known_place(f"{given.text} {surname.text}", words) is not None
    return is_complete and words.language == "en" and not is_word and not is_town


def _starts_region(lexemes: list[Lexeme], first: int, at: int) -> bool:
    """An address may leave out its comma: "Scranton PA", "Walsall England"."""
    if _at(lexemes, at + 1).is_capitalised or not (region := find_place(lexemes[at].text)):
        return False
    if region.level not in ("code", "country") and region.english not in _NATIONS:
        return False
    name = " ".join(lexeme.text for lexeme in lexemes[first:at])
    town = find_place(name)
    is_town = town is not None and town.level in ("city", "town") and name not in given_names()
    return is_town and not is_common_word(name) and not find_place(f"{name} {lexemes[at].text}")


def _is_plain_noun(lexemes: list[Lexeme], first: int, at: int, words: Lexicon) -> bool:
    """True of "dental" in "Houston dental hygienist", and after the verb of "Selling dental"."""
    if lexemes[first].text.endswith(("ing", "ed")) and is_common_word(lexemes[first].text):
        return True
    name = " ".join(lexeme.text for lexeme in lexemes[first:at])
    is_origin = known_place(name, words) is not None or lexemes[at - 1].kind == "nationality"
    return _at(lexemes, at + 1).kind == "occupation" and is_origin


def _is_plain_cue(lexemes: list[Lexeme], first: int, at: int, words: Lexicon) -> bool:
    """False where a capitalised cue is just part of a name: "Mary Baker", "Bishop Museum"."""
    lexeme = lexemes[at]
    if lexeme.cue is None or lexeme.kind in IN_NAMES:
        return False
    following = _at(lexemes, at + 1)
    if lexeme.kind == "occupations":  # "Senators Tom Lee and", but "Acme Builders"
        return following.text in given_names() or (at == first and not following.is_capitalised)
    if lexeme.kind == "occupation":
        return not _is_role_in_name(lexemes, first, at, words)
    if following.is_capitalised and known_place(f"{lexeme.text} {following.text}", words):
        return False  # "La Plata", "São Paulo"
    if lexeme.kind == "article":  # "Praktijk De Weezen"
        return not (at > first and following.is_capitalised and words.language != "en")
    if lexeme.kind in ("month", "function", "adverb") and lexeme.text in given_names():
        # Dutch has "Jan Bakker", where English has "in May President Lee".
        is_trade = following.kind == "occupation" and words.language != "en"
        is_surname = following.text.istitle() and (following.cue is None or is_trade)
        return not (is_surname or (following.text in _PARTICLES and words.adjectives_first))
    if lexeme.kind == "title":  # "Notre Dame"
        return at == first or following.is_capitalised or following is _NO_LEXEME
    return True


def _is_role_in_name(lexemes: list[Lexeme], first: int, at: int, words: Lexicon) -> bool:
    previous, following, next_but_one = (_at(lexemes, at + step) for step in (-1, 1, 2))
    if following.kind == "organisation" and following.is_capitalised:
        return True
    if at == first:
        return False
    if previous.kind == "organisation" and not words.adjectives_first:
        return True  # "Universidad Técnica"
    if (_at(lexemes, first - 2).kind, _at(lexemes, first - 1).kind) in _BEFORE_EMPLOYER:
        is_inner = next_but_one.kind == "organisation" and following.is_capitalised
        is_last = lexemes[first - 2].kind == "at" and not following.is_capitalised
        if is_inner or is_last:  # "of the Lee Student Health Center", "at the Tidewater Pilot"
            return True
    is_surname = previous.text in given_names() or previous.text in _PARTICLES
    is_surname |= len(previous.text) == 1
    is_surname &= lexemes[at].value != "professor"  # "the Mary Lee Professor"
    return is_surname and following.text not in given_names()


def _joins(lexemes: list[Lexeme], at: int, end: int, *, has_noun: bool, words: Lexicon) -> bool:
    """Whether a small word may stand within the name that so far ends at `end`."""
    lexeme, previous = lexemes[at], lexemes[at - 1]
    if at - end > 1:
        return False
    if lexeme.text in (*_AMPERSANDS, "«") or lexeme.text in _PARTICLES:
        return previous.kind != "legal_form"
    match lexeme.kind:
        case "owner":
            return _at(lexemes, at + 1).kind == "organisation"
        case "modifier":  # "Новосибирского государственного университета"
            return words.has_cases and not has_noun
        case "comma":
            return has_noun and _is_campus(lexemes, at, words)
        case "article":
            return at > end
        case "and":
            return _joins_subjects(lexemes, at, has_noun=has_noun)
        case "of" if has_noun and lexeme.text != "with":
            if lexeme.text == "for" and previous.text.islower():
                return False  # "director of communications for Acme"
            follows_noun = previous.kind == "organisation" or lexemes[at - 2].kind == "article"
            return follows_noun or not words.adjectives_first
    return False


def _joins_subjects(lexemes: list[Lexeme], at: int, *, has_noun: bool) -> bool:
    """True of the "and" in "Institute of Marine and Polar Studies" or "Arts and Crafts School"."""
    previous, following, next_but_one = (_at(lexemes, at + step) for step in (-1, 1, 2))
    is_subject = is_common_word(previous.text) or previous.kind in ("field", "modifier")
    if not has_noun:
        return is_subject and next_but_one.kind == "organisation"
    if previous.kind == "organisation" or not next_but_one.is_capitalised:
        return previous.kind != "organisation"
    is_last = not _at(lexemes, at + 3).is_capitalised and next_but_one.kind != "occupation"
    is_other_body = next_but_one.kind == "organisation" and next_but_one.text[-1] != "s"
    return is_subject and is_last and not is_other_body and following.text not in given_names()


def _is_campus(lexemes: list[Lexeme], comma: int, words: Lexicon) -> bool:
    """As in "University of California, Los Angeles", which is one name."""
    region = known_place(lexemes[comma - 1].text, words)
    if region is None or region.level != "region":
        return False
    following = [lexeme.text for lexeme in lexemes[comma + 1 : comma + 3]]
    towns = (known_place(name, words) for name in (" ".join(following), *following[:1]))
    return any(town and town.level in ("city", "town") for town in towns)
