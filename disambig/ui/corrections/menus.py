"""The widgets by which a screen offers corrections. Each menu is one cheap element."""

from collections.abc import Callable, Mapping

import streamlit as st

from disambig.clustering import Person
from disambig.corrections import actions
from disambig.corrections.describing import UNRELATED
from disambig.errors import InputError
from disambig.ui.choices import warn
from disambig.ui.corrections import dialogs
from disambig.ui.corrections.saving import CONFIRMATION, DIALOG, apply, ask, words
from disambig.ui.state import View
from disambig.ui.text import plain
from disambig.wording import counted
from disambig.workspace.history import UndoStep


def _menu(label: str, key: str, options: Mapping[str, Callable[[], None]]) -> None:
    st.menu_button(
        label,
        list(options),
        key=key,
        icon=":material/edit:",
        type="tertiary",
        on_click=lambda: options[st.session_state[key]](),
    )


def person_menu(view: View, person: Person) -> None:
    options = {"Rename…": lambda: ask(dialogs.rename, view, person)}
    if len(view.clustering.people) > 1:
        options["Merge with another person…"] = lambda: ask(dialogs.merge, view, person)
    if len(person.pages) > 1:
        options["Split in two…"] = lambda: ask(dialogs.split, view, person)
        options["Move or take out pages…"] = lambda: ask(dialogs.several_pages, view, person)
    else:
        options["Mark as unrelated"] = lambda: apply(
            view, actions.unrelated(view.clustering, person.pages)
        )
    _menu("Fix", f"corrections.person.{person.id}", options)


def page_menu(view: View, page: str, person: Person | None) -> None:
    """`person` is None for a page that is set aside."""
    result = view.clustering
    options = {"Move to another person…": lambda: ask(dialogs.move_page, view, page, person)}
    if person and len(person.pages) > 1:
        options["Take out: this is someone else"] = lambda: apply(
            view, actions.take_out(result, [page], person)
        )
    if result.set_aside.get(page) == UNRELATED:
        marks = [c.number for c in view.corrections if c.kind == "unrelated" and page in c.pages]
        options["Put it back"] = lambda: apply(view, [], marks)
    else:
        options["Mark as unrelated"] = lambda: apply(view, actions.unrelated(result, [page]))
    _menu("Fix page", f"corrections.page.{page}.{person and person.id}", options)


def flip(undo_or_redo: Callable[[UndoStep], bool], step: UndoStep) -> None:
    try:
        if not undo_or_redo(step):
            warn("The corrections were changed in another tab, so nothing was done here.")
    except InputError as error:
        warn(str(error))


def _step_button(
    view: View, verb: str, step: UndoStep | None, undo_or_redo: Callable[[UndoStep], bool]
) -> None:
    about = ""
    if step and step.said:
        more = f" And {len(step.said) - 1} more." if len(step.said) > 1 else ""
        about = words(view, step.said[0]) + more
    elif step and step.withdrew:
        about = f"Removed a correction: {words(view, step.withdrew[0])}"
    st.button(
        verb,
        icon=f":material/{verb.lower()}:",
        type="tertiary",
        disabled=step is None,
        help=plain(about) or None,
        key=f"corrections.{verb}",
        on_click=flip,
        args=(undo_or_redo, step),
    )


def toolbar(view: View) -> None:
    """Undo, redo and the list, once there is a correction. Menus open their dialogs here too."""
    record = view.record
    # Always one element, so that what follows keeps its place and its state.
    with st.container(horizontal=True, vertical_alignment="center", gap="medium", width="content"):
        if record.undo or record.redo:
            _step_button(view, "Undo", record.undo, view.history.undo)
            _step_button(view, "Redo", record.redo, view.history.redo)
            st.button(
                counted(len(record.corrections), "correction"),
                icon=":material/checklist:",
                type="tertiary",
                disabled=not (record.corrections or record.dormant),
                key="corrections.list",
                on_click=ask,
                args=(dialogs.listing, view),
            )
    if said := st.session_state.pop(CONFIRMATION, ""):
        st.toast(plain(said), icon=":material/check:")
    if dialog := st.session_state.pop(DIALOG, None):
        dialog()
