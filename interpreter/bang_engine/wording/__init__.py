"""The engine's own sentences, with one file for each language. docs/translating.md says how to add one.

The names and texts of the game itself belong to the packs, and `api/texts.py` reads those.
"""

from .errors import WordedError, WordedValueError, sentence_of
from .languages import ENGLISH, language_among, languages, nearest_language
from .sentences import AnyOf, Sentence, Translated, Wording, did_you_mean, has_sentence, in_sequence, verbatim

__all__ = [
    "ENGLISH",
    "AnyOf",
    "Sentence",
    "Translated",
    "WordedError",
    "WordedValueError",
    "Wording",
    "did_you_mean",
    "has_sentence",
    "in_sequence",
    "language_among",
    "languages",
    "nearest_language",
    "sentence_of",
    "verbatim",
]
