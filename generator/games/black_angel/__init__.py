"""The printed Black Angel kit, in the look of a clean ship's console."""
