from opsroom.engine.wording import compose, spell


def test_an_abbreviation_ends_a_sentence_with_one_full_stop():
    assert spell(compose("He is a {rank}.", rank="Lt."), {}) == "He is a Lt."
    assert spell(compose("He is a {rank}.", rank="Major"), {}) == "He is a Major."
