"""For a team with no written conventions: its habits, where they clash, and rules to adopt."""

from collections.abc import Sequence
from functools import partial

import streamlit as st
from shell.address import kept_choice
from shell.engine import wait_for_engine
from shell.library import is_read_only, open_library
from shell.text import plain, show_html

from hanabi_logs.conventions.learning.team_rules import is_kept
from hanabi_logs.review.voice.habits import QUESTIONS, RULE_TEXTS
from hanabi_logs.stats.coaching import Adopted, Advice, Coaching, Seen
from hanabi_logs.views import coaching_words as words
from team_page.turns import open_turns, turn_list

_RULE = """
<div class="hl-takeaway">
  <div class="hl-muted">{heading}</div>
  <h3>{rule}</h3>
  <p>{figure}</p>
  {example}
</div>
"""
_ANSWER = (
    '<p class="hl-answer"><b>{player}:</b> {answer}<br><span class="hl-muted">{counts}</span></p>'
)


def show_coaching(teams: Sequence[Coaching]) -> None:
    st.header(words.TITLE, anchor=False)
    by_name = {words.team_name(team): team for team in teams}
    names = [*by_name]
    name = names[0]
    if len(names) > 1:
        name = st.selectbox("Players", names, width=400, **kept_choice("coached", names))
    team = by_name[name]
    st.caption(plain(words.source_text(team)))
    wait_for_engine()
    _show_rules(team)
    _show_clashes(team)
    st.subheader("Each player's habits", anchor=False)
    cards = st.grid(3, min_column_width=280)
    for habit, question in QUESTIONS.items():
        with cards.card(question, key=f"panel-answers-{habit}"):
            for seat, player in enumerate(team.players):
                _show_answer(team, player, habit, f"answer-{habit}-{seat}")


def _show_rules(team: Coaching) -> None:
    st.subheader("Rules to play by", anchor=False)
    st.caption(words.PRICING if team.advice else words.NO_ADVICE)
    cards = st.grid(2, min_column_width=280)
    for adopted in team.adopted:
        with cards.container(border=True, height="stretch", key=f"panel-rule-{adopted.rule}"):
            _show_adopted(team, adopted)
    for place, advice in enumerate(team.advice):
        with cards.container(border=True, height="stretch", key=f"panel-rule-{advice.rule}"):
            _show_advice(team, advice, is_first=not place)


def _show_advice(team: Coaching, advice: Advice, *, is_first: bool) -> None:
    show_html(
        _RULE,
        heading="Try this first" if is_first else "Then this",
        rule=RULE_TEXTS[advice.rule],
        figure=f"{words.gain_text(advice, is_first=is_first)} It would have applied here:",
        example=turn_list(words.turns_of([advice.example], 1)),
    )
    if not is_read_only():
        adopt = partial(open_library().annotations.adopt, team.players, advice.rule)
        st.button("Adopt this rule", key=f"adopt-{advice.rule}", type="primary", on_click=adopt)


def _show_adopted(team: Coaching, adopted: Adopted) -> None:
    rule = adopted.rule
    figure = words.kept_text(adopted)
    show_html(_RULE, heading="Your rule", rule=RULE_TEXTS[rule], figure=figure, example="")
    with st.container(horizontal=True):
        if broken := [one for one in adopted.since if not is_kept(rule, one.moment)]:
            _offer_turns("Where you went against it", broken, f"broken-{rule}")
        if not is_read_only():
            drop = partial(open_library().annotations.drop_rule, team.players, rule)
            st.button("Drop this rule", key=f"drop-{rule}", type="tertiary", on_click=drop)


def _show_clashes(team: Coaching) -> None:
    if team.clashes:
        st.subheader("Where your habits clash", anchor=False)
    for place, clash in enumerate(team.clashes):
        with st.container(border=True, gap=None, key=f"panel-clash-{place}"):
            st.text(words.clash_text(clash))
            _offer_turns("Where it went wrong", clash.gone_wrong, f"clash-{place}")


def _show_answer(team: Coaching, player: str, habit: str, key: str) -> None:
    answer, counts = words.answer_text(team, player, habit), words.count_text(team, player, habit)
    with st.container(gap=None):
        show_html(_ANSWER, player=player, answer=answer, counts=counts.capitalize())
        if moments := team.shown(player, habit):
            _offer_turns(f"{player}: {answer}", moments, key)


@st.fragment
def _offer_turns(title: str, moments: Sequence[Seen], key: str) -> None:
    if st.button("Show turns", key=key, type="tertiary"):
        open_turns(title, partial(words.turns_of, moments))
