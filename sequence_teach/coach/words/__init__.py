"""The words and the drawing for each fact.

A deed or a contrast is one whole sentence. It is written without its capital, because it may follow
a principle and a colon. Its blanks hold only names, numbers and the phrases of `phrases`.
"""
