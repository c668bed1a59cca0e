"""The engine's own sentences, with one file for each language. docs/translating.md says how to add one.

The names and texts of the game itself belong to the packs, and `api/texts.py` reads those.
"""

from .languages import ENGLISH, language_among, languages
from .sentences import Sentence, WordedError, Wording, sentence_of

__all__ = ["ENGLISH", "Sentence", "WordedError", "Wording", "language_among", "languages", "sentence_of"]
