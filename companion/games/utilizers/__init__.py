"""The rules of Civilizations against the Utilizers. Ids such as U21 are explained in docs/utilizers.md."""
