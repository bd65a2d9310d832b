"""The score pad's nouns, and the result in words."""

from territoires_gui.model.scores import Category, Entry
from territoires_gui.wording import translate


def category(which: Category) -> str:
    return {
        Category.MILITARY: translate("score", "Military"),
        Category.TREASURY: translate("score", "Treasury"),
        Category.WONDER: translate("score", "Wonder"),
        Category.CIVILIAN: translate("score", "Civilian"),
        Category.COMMERCE: translate("score", "Commerce"),
        Category.GUILDS: translate("score", "Guilds"),
        Category.SCIENCE: translate("score", "Science"),
        Category.LEADERS: translate("score", "Leaders"),
        Category.BLACK: translate("score", "Black cards"),
        Category.TRIBUTE: translate("score", "Tribute"),
    }[which]


def entry(which: Entry) -> str:
    return {
        Entry.DEBT: translate("score", "Debt"),
        Entry.COMPASS: translate("score", "Compasses"),
        Entry.GEAR: translate("score", "Gears"),
        Entry.TABLET: translate("score", "Tablets"),
        Entry.WILD: translate("score", "Wildcards"),
        Entry.ARISTOTLE: translate("score", "Aristotle"),
        Entry.SCIENCE: translate("score", "Science total"),
    }.get(which) or category(Category(which))
