"""What every worker needs, loaded once in the process that the workers are copies of.

That process can only be told to import a module, so the work starts from the import. Anywhere
else, importing this does nothing.
"""

from importlib import import_module

from disambig.runs.head_start import load_in_template


def _load() -> None:
    from disambig.records import InMemory, Page
    from disambig.text.documents import read_page

    for module in ("disambig.runs.batch", "disambig.sources", "joblib"):
        import_module(module)
    # Reading one page loads the parser, the detector's model and the wording of walls.
    read_page(Page("1", body=InMemory("<p>Ana Ruiz, café".encode("cp1252"))), "Ana Ruiz")


load_in_template(_load)
