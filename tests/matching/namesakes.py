"""Invented namesakes: two vets, who share a trade and nothing else, and some others."""

from disambig.subjects import Subject
from tests.support import search_of

NAME = "Nora Quillfeather"
VET = [
    "Nora Quillfeather (born 4 May 1968) is a veterinarian at Brackenfold Animal Clinic in Exeter. "
    "She runs the Tarnwick Otter Rescue with Imre Dobos.",
    "Brackenfold Animal Clinic in Exeter has a new scanner. Veterinarian Nora Quillfeather said "
    "that it will also serve the Tarnwick Otter Rescue.",
    "Nora Quillfeather and Imre Dobos of the Tarnwick Otter Rescue released three otters "
    "near Exeter on Friday.",
]
OTHER_VET = [
    "Nora Quillfeather (born 9 June 1985) is a veterinarian at Saltgrass Pet Hospital in Denver.",
    "A veterinarian was struck off for fraud. Nora Quillfeather of Saltgrass Pet Hospital in "
    "Denver billed owners for operations that never took place.",
]
OTHERS = [
    "Nora Quillfeather is a violinist with the Lindqvist Quartet in Oslo. She has recorded the "
    "sonatas of Grieg and tours every summer.",
    "Nora Quillfeather is a lawyer at Pemberton Ashe in Sydney, where she argues tax cases.",
    "Guest list\nNora Quillfeather",
]
CLIENT = Subject(
    name=NAME,
    ref="C7",
    born="1968",
    occupation="veterinarian",
    organisation="Brackenfold Animal Clinic",
    place="Exeter",
)
# The vet has pages 1 to 3, her namesake 4 and 5, the violinist 6 and the lawyer 7.
SEARCH = search_of(*VET, *OTHER_VET, *OTHERS, name=NAME)
WITHOUT_HER = search_of(*OTHER_VET, *OTHERS, name=NAME)


def pages(result, verdict):
    return {page.page for page in result.having(verdict)}


def judged(result, page):
    return next(one for one in result.pages if one.page == page)
