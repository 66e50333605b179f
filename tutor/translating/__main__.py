"""`python -m tutor.translating` merges new and changed sentences into every catalogue."""

from tutor.i18n import shipped_languages
from tutor.translating.catalogues import update
from tutor.translating.extract import all_messages

for language in shipped_languages()[1:]:
    update(all_messages(), language)
