"""The lab's tables on the page, with plain headings."""

import polars as pl
import streamlit as st

from hanabi_logs.stats.lab.sample import SETTING


def show_table(table: pl.DataFrame) -> None:
    columns = _errors_beside_means(table.drop(SETTING, strict=False).columns)
    # The other ways to score go last, so that the share of strike-outs is in sight.
    shown = table.select(sorted(columns, key=lambda name: name.startswith(("strict", "lenient"))))
    config = {
        name: st.column_config.NumberColumn(_heading(name), format=_number_format(name))
        if dtype.is_float()
        else st.column_config.Column(_heading(name))
        for name, dtype in shown.schema.items()
    }
    st.dataframe(shown, column_config=config, hide_index=True, placeholder="")


def _errors_beside_means(columns: list[str]) -> list[str]:
    def place(column: str) -> tuple[int, bool]:
        mean = column.replace("stderr", "mean")
        return columns.index(mean if mean in columns else column), mean != column

    return sorted(columns, key=place)


def _heading(column: str) -> str:
    return (
        column.replace("stderr", "std error")
        .replace("bomb_out", "strike-out")
        .replace("_", " ")
        .capitalize()
    )


def _number_format(column: str) -> str:
    return "percent" if column.startswith(("perfect", "bomb_out", "valued_share")) else "%.2f"
