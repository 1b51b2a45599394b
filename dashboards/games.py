"""The Games page: add logs to the library, and find, tag, rename or delete them."""

import streamlit as st
from games_page.adding import show_adding
from games_page.aliases import offer_aliases
from games_page.listing import show_games
from games_page.samples import offer_samples, show_samples_note
from shell.dialogs import note_dialogs_closed
from shell.following import show_jobs
from shell.library import is_read_only, open_library
from shell.text import empty_state, use_style
from shell.updating import offer_update, outdated_reviews

use_style("games_page")
st.title("Games")
library = open_library()
note_dialogs_closed()
if is_read_only():
    st.caption("This dashboard is read-only: games can be studied, but not added or changed.")
else:
    show_adding()
    show_jobs()
if library.num_games:
    offer_update(outdated_reviews(library))
    show_samples_note(library)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.header("Library", anchor=False)
        offer_aliases(library)
    show_games(library)
elif is_read_only():
    empty_state("No games yet", "Whoever runs this dashboard can add some with the import command.")
else:
    offer_samples(library)
