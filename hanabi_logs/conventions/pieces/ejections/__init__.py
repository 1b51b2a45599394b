"""Ejections, discharges and charms: blind plays of the second to fourth finesse position."""
