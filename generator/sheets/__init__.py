"""Where pieces go on a page: geometry in millimetres from the top left, and no drawing."""
