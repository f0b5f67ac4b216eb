"""Refusals that are about the table, and not about the rules."""

from components.errors import InputError


class UnknownError(InputError):
    """There is no such table or seat."""


class DeletedError(UnknownError):
    """The table was there, and has been deleted."""


class StaleError(InputError):
    """The table has moved on since the request was made, or it is somebody else's turn."""


class StorageError(InputError):
    """The database cannot be read or written. Nothing has changed."""


class DiskFullError(StorageError):
    """There is no room to write."""


class DamagedError(StorageError):
    """One saved table cannot be read. The others can."""


class TooLargeError(InputError):
    """A file is larger than its stated limit."""


class FullError(InputError):
    """A stated limit has been reached."""
