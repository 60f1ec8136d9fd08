"""The words and the drawing for each fact. A clause is whole, so it can be a sentence."""
