"""The Games page: add logs to the library, and find, tag, rename or delete them."""

import streamlit as st
from shell.text import empty_state

st.title("Games")
empty_state("No games yet", "Add logs with the import command.")
