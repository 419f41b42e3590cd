"""Controls whose values stand in the URL, and clickable tables."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import pandas as pd
import streamlit as st

from disambig.export.captions import file_stem
from disambig.export.latex import to_latex
from disambig.export.spreadsheet import to_csv
from disambig.records import digest
from disambig.ui import state
from disambig.ui.address_bar import in_url
from disambig.ui.shell import explaining_errors

Rows = Sequence[Mapping[str, object]]


def forget_with_name(*keys: str) -> None:
    """Clear choices that name a page once the user turns to another name."""
    search = state.source().id, state.search().name
    for key in keys:
        if st.session_state.get(f"belongs.{key}", search) != search:
            state.choose(**{key: ""})
        st.session_state[f"belongs.{key}"] = search


def choice(
    widget: Callable[..., Any],
    label: str,
    key: str,
    options: Mapping[str, str],
    default: str | None = None,
    also: Callable[[], None] = lambda: None,
    **wiring: Any,
) -> str:
    """One of `options` (value -> its unique label). `also` runs when the user changes it."""
    picked = state.chosen(key) if state.chosen(key) in options else ""
    value = picked or (next(iter(options)) if default is None else default)

    def change() -> None:
        also()
        state.choose(**{key: st.session_state[f"control.{key}"] or ""})

    st.session_state[f"control.{key}"] = value or None
    widget(
        label,
        list(options),
        key=f"control.{key}",
        format_func=options.get,
        on_change=change,
        **wiring,
    )
    in_url(key, picked)
    return value


def segments(
    label: str,
    key: str,
    options: Mapping[str, str],
    default: str | None = None,
    labelled: bool = True,
) -> str:
    """A `choice` with all its options in view."""
    look = {
        "required": True,
        "wrap": True,
        "label_visibility": "visible" if labelled else "collapsed",
    }
    return choice(st.segmented_control, label, key, options, default, **look)  # type: ignore[arg-type]


def switches(label: str, key: str, options: Mapping[str, str], **wiring: Any) -> list[str]:
    """Pills, all on at first. It is those switched off that are remembered."""
    off = set(state.chosen(key).split(",")) - {""}
    on = [value for value in options if value not in off]

    def change() -> None:
        now_off = (off | set(options)) - set(st.session_state[f"control.{key}"])
        state.choose(**{key: ",".join(sorted(now_off))})

    st.session_state[f"control.{key}"] = on
    st.pills(
        label,
        list(options),
        selection_mode="multi",
        key=f"control.{key}",
        format_func=options.__getitem__,
        on_change=change,
        wrap=True,
        **wiring,
    )
    in_url(key, state.chosen(key))
    return on


def tabs(screens: Mapping[str, tuple[str, Callable[[], None]]]) -> None:
    """Value -> (title, what to draw). Only the open tab is computed."""
    values = {title: value for value, (title, _) in screens.items()}
    picked = state.chosen("tab") if state.chosen("tab") in screens else ""
    shown, widget = picked or next(iter(screens)), f"tabs.{next(iter(screens))}"
    st.session_state[widget] = screens[shown][0]
    drawn = st.tabs(
        list(values),
        key=widget,
        on_change=lambda: state.choose(tab=values[st.session_state[widget]]),
    )
    in_url("tab", picked)
    with drawn[list(screens).index(shown)], explaining_errors():
        screens[shown][1]()


def table(
    rows: Rows,
    title: str,
    columns: Mapping[str, Any] | None = None,
    click: Callable[[int], None] | None = None,
    caption: str = "",
) -> None:
    """A sortable table that downloads as CSV and LaTeX."""
    sortable(rows, title, columns, click)
    key = f"table.{file_stem(title)}"
    files = {
        "CSV": ("csv", lambda: to_csv(rows)),
        "LaTeX": ("tex", lambda: to_latex(rows, caption or title)),
    }
    with st.container(horizontal=True, horizontal_alignment="right", key=f"{key}.files"):
        for kind, (suffix, write) in files.items():
            st.download_button(
                kind,
                write,
                f"{file_stem(title).lower()}.{suffix}",
                key=f"{key}.{suffix}",
                on_click="ignore",
                type="tertiary",
                icon=":material/download:",
            )


def sortable(
    rows: Rows,
    title: str,
    columns: Mapping[str, Any] | None = None,
    click: Callable[[int], None] | None = None,
) -> None:
    """`click` is given a row's number."""
    key, frame = f"table.{file_stem(title)}", pd.DataFrame(rows)

    def selected() -> None:
        if cells := st.session_state[key].selection.cells:
            st.session_state[f"{key}.clicked"] = cells[0][0]

    decimals = st.column_config.NumberColumn(format="%.3f")
    # By the values, since a blank cell turns a column of counts into floats.
    fractions = {name: decimals for row in rows for name in row if isinstance(row[name], float)}
    st.dataframe(
        frame,
        key=key,
        hide_index=True,
        placeholder="",
        column_config=fractions | dict(columns or {}),
        on_select=selected if click else "ignore",
        selection_mode="single-cell",
        alt=title,
    )
    # Not in the callback, which cannot go to another screen.
    if click and (row := st.session_state.pop(f"{key}.clicked", None)) is not None:
        click(row)
        st.rerun()


def go_to(screen: str, **choices: str) -> None:
    state.choose(**choices)
    st.switch_page(f"pages/{screen}.py")


def view_key(view: state.View) -> str:
    """Changes whenever anything that a screen derives from the view would."""
    return digest(view.key, repr(view.gold))
