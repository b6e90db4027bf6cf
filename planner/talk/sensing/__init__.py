"""A second reading of a message, learnt from examples, that is weighed against what the patterns heard."""
