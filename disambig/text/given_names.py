"""For a name that is a surname alone: which words before the surname are its bearer's names."""

from collections import Counter
from collections.abc import Callable, Sequence

from disambig.text.name_forms import Neighbour, attached_before, is_initials, is_patronymic
from disambig.text.name_words import is_known_given_name, sound_key


def names_before(
    surname: str, before: Sequence[Neighbour], is_common: Callable[[str], bool]
) -> list[Neighbour]:
    """In the order of the text. `is_common` tells the capitalised words that are no names."""
    names: list[Neighbour] = []
    for neighbour in attached_before(before):
        word = neighbour.word
        is_acronym = len(word) > 1 and word.isupper() and not surname.isupper()
        if is_acronym or (names and not _is_earlier_name(neighbour, names[0].word)):
            break
        if len(word) == 1 and "." not in neighbour.gap:
            break  # many languages have words of one letter
        if is_common(word) and not (word.isascii() and is_known_given_name(word)):
            break
        names.insert(0, neighbour)
    return names


def _is_earlier_name(neighbour: Neighbour, following: str) -> bool:
    """True of "Ruth" in "Ruth Bader Ginsburg", and not of "Britain" in "Britain Theresa May"."""
    if neighbour.gap == "-" or is_initials(following) or is_patronymic(following):
        return True
    # Among all the transliterations and cases, many a place is spelt like some given name.
    if is_known_given_name(following) and not neighbour.word.isascii():
        return False
    return is_initials(neighbour.word) or is_known_given_name(neighbour.word)


def doubtful_names(given_names: Sequence[str], opens_sentence: Sequence[bool]) -> set[str]:
    """Of the words that a page has before the surname, those that are likely there by chance.

    A page introduces a person in full and then says "Trump", with any word before it. So an
    unfamiliar word is doubtful unless it is repeated, or is the first one inside a sentence.
    """
    times = Counter(map(sound_key, given_names))
    inside = [name for name, opens in zip(given_names, opens_sentence, strict=True) if not opens]
    trusted = {
        name
        for name in given_names
        if len(name) == 1 or times[sound_key(name)] > 1 or is_known_given_name(name)
    }
    return set(given_names) - trusted - set(inside[:1])
