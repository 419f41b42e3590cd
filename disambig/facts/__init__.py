"""What a page states about the bearer of a name, read once and used to decide and to describe."""

from disambig.facts.conflicts import agree, conflict
from disambig.facts.entered import entered_facts
from disambig.facts.reading import FACTS_VERSION, PageFacts, read_facts

__all__ = ["FACTS_VERSION", "PageFacts", "agree", "conflict", "entered_facts", "read_facts"]
