"""The evaluator playing itself, in C, for training and for playouts. The course never uses it.

It is a second copy of the rules and of the evaluator's inputs, which a test holds to the first.
"""
