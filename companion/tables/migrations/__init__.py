"""Older saved tables, brought up to today's format. They work on plain JSON and rows, and import no rules."""
