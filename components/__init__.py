"""What is in each box: immutable data, its loaders and its checks."""
