"""Reading Hunspell dictionaries, and listing their words.

A spelling checker tests one given word. None of them lists all the words of a dictionary up to
some length, which is what a word game needs.
"""
