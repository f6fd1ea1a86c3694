"""Match CSS selectors against an HTML tree, in time proportional to the tree's size for each selector."""

import re
from collections import defaultdict
from contextlib import suppress

import cssselect
from lxml import etree
from lxml.etree import _Element as Element

from traitmark.documents.formats import error_messages
from traitmark.domain.errors import TooLargeError

# (specificity, rule index), which orders the cascade
type _Priority = tuple[tuple[int, int, int], int]
type _Declarations = dict[str, tuple[_Priority, str]]

_MAX_ELEMENT_TESTS = 2_000_000
_MIN_TESTS_PER_COMPOUND = 1_000  # the cost of compiling it
_SIMPLE_SELECTOR = re.compile(r"([a-z][\w-]*)?([.#][\w-]+)?")
_COMPOUND = r"(?:\[[^\]]*+\]|\([^)]*+\)|[^\s>+~,\[(])++"
_SELECTOR = re.compile(rf"(?:{_COMPOUND}|[\s>+~])++")
_STEP = re.compile(rf"([>+~]?)\s*+({_COMPOUND})")
_MAX_SELECTOR_LIST_CHARACTERS = 10_000


class SelectorIndex:
    """Editors write almost only tag, class and id selectors. Those are looked up, and the rest are evaluated."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._elements = list(root.iter(etree.Element))
        self._declarations: defaultdict[str | Element, _Declarations] = defaultdict(dict)
        self._rule_count = self._test_count = 0

    def add_rule(self, selector_list: str, style: dict[str, str]) -> None:
        self._rule_count += 1
        for selector in map(str.strip, _SELECTOR.findall(selector_list[:_MAX_SELECTOR_LIST_CHARACTERS])):
            if _SIMPLE_SELECTOR.fullmatch(key := selector.lower()):
                specificity = key.count("#"), key.count("."), int(key[:1].isalpha())
                self._declare(key, specificity, style)
                continue
            # A browser also ignores a selector that it cannot parse.
            with suppress(cssselect.SelectorError, etree.XPathError):
                if matches := self._select_elements(selector):
                    specificity = cssselect.parse(selector)[0].specificity()
                    for element in matches:
                        self._declare(element, specificity, style)

    def match_style(self, element: Element) -> dict[str, str]:
        if not self._declarations:
            return {}
        tag = str(element.tag)
        suffixes = [f".{name}" for name in element.get("class", "").lower().split()]
        suffixes.append(f"#{element.get('id', '').lower()}")
        keys: list[str | Element] = [element, tag, *suffixes, *(tag + suffix for suffix in suffixes)]
        declarations = [item for key in keys for item in self._declarations.get(key, {}).items()]
        return {name: value for name, (_, value) in sorted(declarations)}

    def _declare(self, key: str | Element, specificity: tuple[int, int, int], style: dict[str, str]) -> None:
        declarations = self._declarations[key]
        for name, value in style.items():
            declaration = (specificity, self._rule_count), value
            declarations[name] = max(declaration, declarations.get(name, declaration))

    def _select_elements(self, selector: str) -> set[Element]:
        """Evaluate combinators here, because libxml2 takes quadratic time for a chain of descendant steps."""
        selected: set[Element] | None = None
        for combinator, compound in _STEP.findall(selector):
            self._count_tests(compound)
            if cssselect.parse(compound)[0].pseudo_element:
                return set()
            matches = set(self._root.xpath(cssselect.HTMLTranslator().css_to_xpath(compound)))
            if not (selected := matches if selected is None else matches & self._follow(selected, combinator)):
                break
        return selected or set()

    def _follow(self, sources: set[Element], combinator: str) -> set[Element]:
        reached: set[Element] = set()
        for element in self._elements:
            is_sibling = combinator in ("+", "~")
            related = next(element.itersiblings("*", preceding=True), None) if is_sibling else element.getparent()
            if related in sources or (combinator in ("", "~") and related in reached):
                reached.add(element)
        return reached

    def _count_tests(self, compound: str) -> None:
        element_count = len(self._elements)
        # A functional pseudo-class, such as :nth-child(), can visit every element for each element.
        cost = element_count * (1 + compound.count("(") * element_count // 100)
        self._test_count += max(cost, _MIN_TESTS_PER_COMPOUND)
        if self._test_count > _MAX_ELEMENT_TESTS:
            raise TooLargeError(error_messages.COMPLEX_STYLES)
