"""The version, where the build and the cache keys can read it."""

VERSION = "0.3.1"
