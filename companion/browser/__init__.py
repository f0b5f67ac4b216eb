"""The same app inside a browser, on Pyodide, as a static site. docs/site.md says how its parts fit together."""
