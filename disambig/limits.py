"""Every limit on input, in one place. WePS-3, the largest collection, has 57,000 pages."""

MB = 1024 * 1024

PAGE_BYTES = 25 * MB
PAGE_CHARACTERS = 1_000_000  # text beyond this is not read
PAGES_PER_NAME = 5_000
FILES = 1_000_000
UNPACKED_BYTES = 50_000 * MB
CACHE_BYTES = 2_000 * MB
