"""Every limit on input, in one place. WePS-3, the largest collection, has 57,000 pages."""

MB = 1024 * 1024
DOWNLOAD_MB = 10**6  # as the sizes of downloads are usually given

# One page. Past the first limit it is set aside; past the others a part is read.
PAGE_BYTES = 25 * MB
PAGE_CHARACTERS = 1_000_000
PAGE_LINKS = 20_000
PAGE_SURNAMES = 20_000  # places in one text at which the surname is looked at
PDF_PAGES = 10_000
PDF_CHARACTERS = 25_000_000

# One source. Past any of these it is refused.
PAGES_PER_NAME = 5_000
ALIASES = 50  # of one name
FILES = 500_000
UNPACKED_BYTES = 50_000 * MB
INNER_ZIP_BYTES = 5_000 * MB  # zips inside zips, which are copied to a temporary file
ZIP_DEPTH = 3
TABLE_BYTES = 1_000 * MB  # unpacked
TABLE_ROWS = 500_000
TABLE_COLUMNS = 20_000
TABLE_CELLS = 20_000_000
XML_BYTES = 25 * MB

# Fetching.
FETCH_SECONDS = 15  # for one page, plus a second for each FETCH_BYTES_PER_SECOND that arrive
FETCH_BYTES_PER_SECOND = 100_000
FETCHED_BYTES = 2_000 * MB  # in one go for one name
FETCHED_DAYS = 7  # after which a page in the cache is fetched again
REDIRECTS = 10
PASTED_CHARACTERS = 2_000_000

CACHE_BYTES = 2_000 * MB
