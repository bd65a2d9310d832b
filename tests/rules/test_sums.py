import pytest

from territoires_gui.rules.sums import MAX_LENGTH, Unfinished, add_up


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3+4+6", 13),
        (" 3 + 4\u00a0+\t6\n", 13),
        ("3++4", 7),
        ("+5", 5),
        ("007", 7),
        *((f"1+2{times}3", 7) for times in ("*", "x", "X", "×", " x ")),
        ("10-2x3x2", -2),
        ("2x-3", -6),
        ("3 4", 7),
        ("2x3\u00a0 4", 10),
        ("-4", -4),
        ("10+-3", 7),
        ("10--3", 13),
        *((f"9{minus}2", 7) for minus in "\u2212\u2010\u2011\u2013\u2014\uff0d\u2796"),
        ("\uff13\uff0b\u0664", 7),
        ("\u200e12", 12),
        ("+1" * (MAX_LENGTH // 2), MAX_LENGTH // 2),
    ],
)
def test_sums_as_people_type_them(text, value):
    assert add_up(text) == value


@pytest.mark.parametrize(
    "text",
    ["", " ", "3,5", "3.5", "2**3", "x3", "2+x3", "6/2", "1_0", "1e3", "x", "3²", "½"],
)
def test_anything_else_is_refused_rather_than_guessed(text):
    with pytest.raises(ValueError, match="whole numbers"):
        add_up(text)


def test_a_space_between_thousands_is_not_taken_for_a_plus():
    with pytest.raises(ValueError, match="thousands"):
        add_up("1 000")


def test_a_sum_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="at most"):
        add_up("1" * (MAX_LENGTH + 1))


@pytest.mark.parametrize("text", ["+", "-", "3+", "3+4+", "2x", "10 -"])
def test_a_sum_that_ends_on_a_sign_is_not_taken_for_finished(text):
    with pytest.raises(Unfinished):
        add_up(text)
