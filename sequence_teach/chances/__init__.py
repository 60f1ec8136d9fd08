"""The probability lesson: will green have the card?"""
