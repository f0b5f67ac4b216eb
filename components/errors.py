"""The one kind of error that users are meant to see."""


class InputError(Exception):
    """Something given to Starfold cannot be used. The message is a sentence that names the cause."""
