"""The Print page: choose, preview and download, with no terminal."""
