"""A table that says who is meant by each name."""

import streamlit as st

from disambig.matching.subject_tables import by_search, read_subjects
from disambig.sources.questions import some
from disambig.ui import state
from disambig.ui.shell import explaining_errors
from disambig.ui.text import plain
from disambig.wording import counted

_EXAMPLE = (
    "ref,name,born,occupation,organisation,place\n"
    "C001,Ana Ruiz,1968,cardiologist,Hospital del Rio|University of Seville,Seville\n"
)
_REPORT = "names.subjects_report"


def subjects_upload() -> None:
    for message in st.session_state.pop(_REPORT, ()):
        st.info(plain(message), icon=":material/info:")
    with st.expander("Looking for particular people? Add a table of what you know about them"):
        st.write(
            "Give each person a row with their **name** and any of: reference, year of birth, "
            "occupation, employer, town, other names or a biography. It replaces what you said "
            "before about people of those names."
        )
        with st.form("names.subjects", clear_on_submit=True, border=False):
            file = st.file_uploader("An Excel or CSV table of people")
            if st.form_submit_button("Look for these people", type="primary") and file:
                with explaining_errors():
                    st.session_state[_REPORT] = _keep(file.name, file.getvalue())
                    st.rerun()
        st.download_button(
            "Download an example", _EXAMPLE, "people.csv", on_click="ignore", type="tertiary"
        )


def _keep(file_name: str, data: bytes) -> list[str]:
    """Returns what to tell the user."""
    notes: list[str] = []
    collection, names = state.collection(), set(state.collection().names)
    groups = by_search(collection, read_subjects(file_name, data=data, notes=notes))
    here = {search.name: subjects for search, subjects in groups if search.name in names}
    state.store().keep_subjects(state.source().id, here)
    count = counted(sum(map(len, here.values())), "person", "people")
    if absent := [search.name for search, _ in groups if search.name not in names]:
        notes.append(f"Left out, because no pages were added for the name: {some(absent, 20)}.")
    return [f"Now looking for {count} from {file_name}.", *notes]
