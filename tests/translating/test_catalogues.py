from tutor.i18n.catalogue import catalogue_path, load_catalogue
from tutor.translating.catalogues import as_bytes, merged, templates
from tutor.translating.extract import all_messages


def test_every_sentence_has_its_chinese():
    messages = [found.message for found in all_messages()]
    assert len(messages) > 800
    assert [m.source for m in messages if (m.context, m.source) not in load_catalogue("zh_Hant", m.domain).forms] == []


def test_the_catalogues_are_up_to_date():
    """If not, run `python -m tutor.translating`."""
    for domain, template in templates(all_messages()).items():
        assert as_bytes(merged(template, "zh_Hant", domain)) == catalogue_path("zh_Hant", domain).read_bytes(), domain
