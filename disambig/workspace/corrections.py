"""The documented place from which programs import `same` and `different`."""

from disambig.corrections.records import different, same

__all__ = ["different", "same"]
