"""What surrounds every screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import streamlit as st

from disambig.errors import InputError
from disambig.sources.questions import Question
from disambig.ui.text import plain

_STYLE = Path(__file__).with_name("style.css")
_SCRIPTS = Path(st.__file__).with_name("static") / "static" / "js"

# The browser takes most of a second to load the code for charts and tables, so it does that ahead:
# when the user has paused for a few seconds, or points at a screen that has charts.
_LOAD_AHEAD = """
export default function ({ data }) {
  if (window.loadingAhead) return;
  window.loadingAhead = true;
  const beside = document.querySelector('script[src*="static/js/"]').src;
  const load = () => data.forEach((file) => import(new URL(file, beside).href));
  let pause = setTimeout(load, 3000);
  for (const kind of ["pointerdown", "keydown"]) {
    addEventListener(kind, () => { clearTimeout(pause); pause = setTimeout(load, 3000); }, true);
  }
  document.querySelector('[data-testid="stHeader"]')?.addEventListener("pointerover", (event) => {
    if (/(decisions|links|compare)$/.test(event.target.closest("a")?.pathname)) load();
  });
}
"""


@cache
def _chart_scripts() -> list[str]:
    return [
        file.name for kind in ("PlotlyChart", "DataFrame") for file in _SCRIPTS.glob(f"{kind}.*.js")
    ]


def set_up_page() -> None:
    # Without an icon of our own, the browser would fetch the screen's from Google.
    st.set_page_config("Disambig", page_icon="👥", layout="wide")
    st.html(_STYLE)
    st.components.v2.component("load_ahead", js=_LOAD_AHEAD)(
        key="load-ahead", data=_chart_scripts()
    )


def problem_of(error: InputError) -> str:
    """Without the advice about options that a question has for the command line."""
    return error.problem if isinstance(error, Question) else str(error)


@contextmanager
def explaining_errors() -> Iterator[None]:
    """Show bad input as a message, and carry on with the rest of the screen."""
    try:
        yield
    except InputError as error:
        st.error(plain(problem_of(error)))
