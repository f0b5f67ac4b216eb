"""Pictures as data, drawn once for both PDF and SVG."""
