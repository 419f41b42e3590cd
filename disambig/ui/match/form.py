"""The form in which the user says what they know about their person."""

from dataclasses import replace

import streamlit as st

from disambig.errors import InputError
from disambig.matching.descriptions import birth_problem, text_of_cv
from disambig.subjects import Subject
from disambig.ui import state
from disambig.ui.match import people_sought
from disambig.ui.text import plain

_SEVERAL = "Separate several with a semicolon."
# Each field's label and example.
_LISTS = {
    "organisation": ("Employers, schools, clubs", "Acme Shipping; Leiden University"),
    "occupation": ("Occupation", "accountant"),
    "place": ("Towns or countries", "Bristol"),
    "aliases": ("Other names", "a full, former or married name"),
}


def describe_person(view: state.View, subject: Subject | None) -> None:
    """For a new subject if there is none. Saving runs the app again."""
    old = subject or Subject(name=view.corpus.name)
    with st.form(f"match.form.{view.corpus.name}.{old.id}", border=False):
        st.caption("Fill in whatever you know. An employer or a year of birth helps most.")
        with st.grid(2, min_column_width=260):
            typed = {
                key: st.text_input(
                    label, "; ".join(getattr(old, key)), placeholder=f"e.g. {like}", help=_SEVERAL
                )
                for key, (label, like) in _LISTS.items()
            }
            typed["born"] = st.text_input(
                "Born", old.born, placeholder="e.g. 1968 or 12 March 1968"
            )
            typed["ref"] = st.text_input(
                "Your reference", old.ref, placeholder="e.g. a client number"
            )
        about = st.text_area("Anything else", old.about, placeholder="A few words, or a biography")
        with st.expander("Add a CV, or pages that you know are theirs", expanded=bool(old.pages)):
            cv = st.file_uploader("A CV, as PDF, Word or text")
            pages = st.text_area("Their pages: one web address on each line", "\n".join(old.pages))
        if not st.form_submit_button("Find their pages", type="primary", icon=":material/search:"):
            return
    try:
        if cv:
            about = f"{about}\n{text_of_cv(cv.name, cv.getvalue())}"
        new = replace(old, about=about, pages=tuple(pages.splitlines()), **typed)  # type: ignore[arg-type]
        if not new.is_described:
            raise InputError("Say at least one thing about them: a name alone fits every namesake.")
        if problem := birth_problem(new):
            raise InputError(problem)
        people_sought.keep(view, new)
    except InputError as error:
        st.error(plain(error))
    else:
        st.rerun()


@st.dialog("What do you know about your person?", width="large")
def describe_in_dialog(view: state.View, subject: Subject | None) -> None:
    describe_person(view, subject)


@st.dialog("Stop looking for this person?")
def confirm_removal(view: state.View, subject: Subject) -> None:
    st.write("What you said about them will be removed. The pages stay.")
    with st.container(horizontal=True):
        if st.button("Remove this person", type="primary"):
            people_sought.remove(view, subject)
            st.rerun()
        if st.button("Keep them"):
            st.rerun()
