"""Games in progress: seats, history, undo and the store."""
