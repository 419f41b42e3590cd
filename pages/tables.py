import streamlit as st

from disambig.ui.thesis_tables import thesis_table

st.title("The thesis's tables", anchor=False)
thesis_table()
