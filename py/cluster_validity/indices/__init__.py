"""The indices, as pure functions of a partition or of what the pass over its pairs found."""
