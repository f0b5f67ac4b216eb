"""An older house kit, brought up to today's format. These work on rows and settings, and import no rules."""
