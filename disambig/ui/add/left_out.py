"""What became of the files, sheets, rows and links that were just read."""

import streamlit as st

from disambig.account import Account
from disambig.ui import controls


def show_account(account: Account) -> None:
    st.caption(account.summary())
    if not account.left_out:
        return
    omissions = sorted(account.left_out, key=lambda omission: omission.routine)
    with st.expander(f"Everything that was left out ({len(omissions):,})", type="compact"):
        rows = [{"What": one.kind, "Where": one.place, "Why": one.reason} for one in omissions]
        controls.sortable(rows, "Left out")
