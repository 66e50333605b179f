"""Text that has no language until it is shown, and the catalogues that give it one."""

from tutor.i18n.languages import SOURCE_LANGUAGE, match_language, shipped_languages, system_language
from tutor.i18n.translator import Translator, Words, translator
from tutor.i18n.words import ByLanguage, Clause, Lines, Listing, Message, Sentences, msg, msg_in, plural

__all__ = [
    "SOURCE_LANGUAGE",
    "ByLanguage",
    "Clause",
    "Lines",
    "Listing",
    "Message",
    "Sentences",
    "Translator",
    "Words",
    "match_language",
    "msg",
    "msg_in",
    "plural",
    "shipped_languages",
    "system_language",
    "translator",
]
