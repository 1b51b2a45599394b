"""Histories from OpenSpiel and the Hanabi Learning Environment, and AH2AC2's arrays of them."""
