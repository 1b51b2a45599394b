"""The Games page: add logs to the library, and find, tag, rename or delete them."""

import streamlit as st
from games_page.adding import show_adding
from games_page.aliases import edit_aliases
from games_page.dialogs import note_dialogs_closed
from games_page.following import show_jobs
from games_page.listing import show_games
from games_page.samples import offer_samples, show_samples_note
from shell.library import open_library
from shell.text import use_style

use_style("games_page")
st.title("Games")
library = open_library()
note_dialogs_closed()
show_adding()
show_jobs()
if library.num_games:
    show_samples_note(library)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.header("Library", anchor=False)
        if st.button("Aliases", icon=":material/badge:", help="Join one person's names"):
            edit_aliases(library)
    show_games(library)
else:
    offer_samples(library)
