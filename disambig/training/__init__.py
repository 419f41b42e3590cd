"""Fitting and cross-validating the weights of `evidence`."""
