"""Prompts and finesses: how players find the cards missing below a clued one."""
