"""The rules of The Ashes of Empire. Ids such as A10 are explained in docs/ashes.md."""
