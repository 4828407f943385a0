"""Reads the web page that GURPS Character Sheet (GCS) exports for a player's character.

Its tables are runs of `div`s that only a style sheet lines up, so each cell is known by its class.
"""

import re
from collections.abc import Iterator

from lxml import html

_Row = dict[str, str]
_WEAPON_DETAILS = ("parry", "block", "reach", "acc", "range", "rof", "shots", "bulk", "st")


def page_cells(text: str) -> dict[str, str]:
    """The page as a roster's row, such as `{"Name": "Ulla", "HT": "11"}`. Empty for other text."""
    if not text.startswith("<") or 'id="primary-attributes"' not in text:
        return {}
    page = html.fromstring(text)
    cells = dict(_details(page)) | dict(_attributes(page))
    cells["Dodge"] = str(page.xpath("string(//*[@class='dodge current'])"))
    torso = (row for row in _rows(page, "hit-locations") if row.get("location") == "Torso")
    cells["DR"] = next(torso, {}).get("dr", "")
    cells["Weapons"] = "; ".join(map(_weapon, _rows(page, "melee", "ranged")))
    cells["Skills"] = "; ".join(map(_skill, _rows(page, "skills", "spells")))
    cells["Traits"] = "; ".join(map(_thing, _rows(page, "traits")))
    cells["Equipment"] = "; ".join(map(_thing, _rows(page, "equipment")))
    cells["Other equipment"] = "; ".join(map(_thing, _rows(page, "other-equipment")))
    reactions = _rows(page, "reactions", "conditional-modifiers")
    cells["Reactions"] = "; ".join(" ".join(row.values()) for row in reactions)
    cells["Notes"] = "\n".join(map(_thing, _rows(page, "notes")))
    return cells


def _words(element: html.HtmlElement) -> str:
    return " ".join(element.text_content().split())


def _details(page: html.HtmlElement) -> Iterator[tuple[str, str]]:
    """Name, age and the like, where each label comes before its value."""
    boxes = "//*[@id='identity' or @id='miscellaneous' or @id='description']"
    for label in page.xpath(f"{boxes}//*[@class='label'][following-sibling::*]"):
        yield _words(label), _words(label.getnext())
    yield "Points", page.xpath("substring-before(//*[@id='points']/*[1], ' Points')")


def _attributes(page: html.HtmlElement) -> Iterator[tuple[str, str]]:
    """Here each value comes before its label. `Health (HT)` is taken by its short name."""
    for label in page.xpath("//*[@id='attributes']//*[@class='label'][preceding-sibling::*]"):
        name = re.sub(r".*\((.+)\)|^Basic (?=Thrust|Swing)", r"\1", _words(label))
        if name != "of":
            yield name, _words(label.getprevious())


def _rows(page: html.HtmlElement, *tables: str) -> Iterator[_Row]:
    """Each row of these tables, by its cells' classes, with the small print as `notes`."""
    for table in tables:
        rows: list[_Row] = []
        for cell in page.xpath("//*[@id=$table]/*[@class]", table=table):
            kinds = cell.get("class").split()
            if kinds == ["entry-parent"]:
                rows.append({})
            elif rows and kinds and "header" not in kinds:
                own = " ".join((cell.text or "").split())
                rows[-1][kinds[0]] = own or _words(cell)
                if own and (notes := ", ".join(filter(None, map(_words, cell)))):
                    rows[-1]["notes"] = notes
        yield from rows


def _thing(row: _Row) -> str:
    name = f"{row.get('quantity', '')} {row.get('desc', '')}".strip()
    return f"{name} ({row['notes']})" if "notes" in row else name


def _skill(row: _Row) -> str:
    skill = "-".join(filter(None, (row.get("desc"), row.get("level"))))
    return f"{skill} ({row['notes']})" if "notes" in row else skill


def _weapon(row: _Row) -> str:
    """As a stat block writes it: `Sabre (12): 2d cut (Swung, reach 1)`."""
    name, usage = row.get("desc", "").replace(",", ""), row.get("usage", "")
    if name == "Natural Attacks" and usage:
        name, usage = usage, ""
    details = (f"{key} {row[key]}" for key in _WEAPON_DETAILS if row.get(key, "") not in ("", "No"))
    aside = ", ".join(filter(None, (usage, *details, row.get("notes"))))
    return f"{name} ({row.get('level', '')}): {row.get('damage', '')} ({aside})"
