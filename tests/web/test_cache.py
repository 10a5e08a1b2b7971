from django.utils import translation

from mejapop.web import cache


def test_what_was_used_longest_ago_makes_room():
    third = cache.MOST_BYTES // 3
    cache.put("first", 1, third)
    cache.put("second", 2, third)
    cache.get("first")
    cache.put("third", 3, third)
    assert [cache.get(key) for key in ("first", "second", "third")] == [1, None, 3]


def test_a_value_larger_than_the_cache_is_left_out_and_drives_out_nothing():
    cache.put("small", 1, 1)
    cache.put("huge", 2, cache.MOST_BYTES)
    assert (cache.get("small"), cache.get("huge")) == (1, None)


def test_each_language_is_rendered_once():
    rendered = []

    def render():
        rendered.append(translation.get_language())
        return rendered[-1]

    for language in ("en", "ms", "en", "ms"):
        with translation.override(language):
            assert cache.get_or_render(render, render) == language
    assert rendered == ["en", "ms"]
