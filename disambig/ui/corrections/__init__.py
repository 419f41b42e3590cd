"""Corrections, on whichever screen they are made."""
