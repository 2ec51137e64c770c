"""What a statement says, in English or Chinese, about which answers are right."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum


class Order(Enum):
    """The values are those of Order in problems/judge/interface.h."""

    EXACT = "kExact"
    ANY = "kAny"
    ANY_INSIDE_ITEMS_TOO = "kAnyInsideItemsToo"


_ANY_ORDER = re.compile(
    r"(?i)(?:return|answer|output|result)[^.]*\b(?:any|arbitrary) order(?! that)"
    r"|\border\b[^.]*(?:output|answer|result|return|element|value)[^.]*(?:not|n't) matter"
    r"|order of the elements may be changed"
    r"|(?:任意|任何|任一)的?(?:顺序|次序|排序)[^。，,]{0,8}(?:返回|输出|给出|组织)"
    r"|按任意顺序排列|(?:返回|答案|输出|结果|元素)[^。，,]{0,24}(?:任意|任何)的?(?:顺序|次序)"
    r"|(?:返回|答案|输出|结果|元素|数组)[^。]*顺序[^。]*(?:不重要|无关紧要|任意|不作要求|无所谓|没有要求"
    r"|不限|可能发生改变|可以改变)|不(?:考虑|要求|限)[^。]{0,8}顺序"
)
_SETS = re.compile(
    r"(?i)subsets|combinations|triplets|quadruplets|anagrams|子集|组合|[三四]元组|异位词"
)
_ANY_ONE = re.compile(
    r"(?i)\b(?:return|print|output)\b (?:the \w+ (?:to|of) )?(?:any|either)\b(?! order|thing)"
    r"|\bany (?:valid|such|correct|possible) (?:answer|solution)|any (?:answer|solution) (?:that|w)"
    r"(?!ith)|(?:returns?|picks?|generates?|gets?) (?:an? |the )?(?:\w+ )?random|randomly pick"
    r"|(?<![不需要])(?:返回|输出|给出)(?:其中|它们中)?的?(?:任意|任何|任一)(?:一?[个种组条]|答案|合法|有效)"
    r"(?![^。，]*(?:最[大小多少]|总?数目|数量))|随机(?:返回|生成|打乱)"
)
# An example may say so of the same answer in another order, or of another way to the same number.
_ANOTHER_TOO = re.compile(
    r"(?i)(?:also|both|all) (?:be )?(?:considered )?(?:an? )?(?:accept(?:ed|able)"
    r"|(?:valid|correct|possible) (?:answer|solution|output))|also (?:be )?(?:valid|correct)\b"
    r"|(?:other|(?<!only )(?<!than )one) (?:accept\w+|valid|correct|possible) (?:answer|output)"
    r"|(?:return|find)(?!s? true)[^.]{0,30}\bany\b(?! pair|thing)(?<!if any)(?<!is any)(?<!out any)"
    r"|(?<![不需要])返回(?!true)[^。]{0,30}(?<![含有])(?:任意|任何|任一)(?!数量|次|两|人)"
    r"|可能被返回|可能的答案是"
    r"|any (?:one )?of them|(?:multiple|several|many) (?:\w+ ){0,2}answers"
    r"(?![^.]*(?:smallest|largest|minimum|maximum|lexicograph|first|last))"
    r"|(?:也|同样|都|均)[^。，]{0,12}(?:正确|被接受|可以接受|可接受|[是为的行效]答案)"
    r"|另一[个种][^。，]{0,8}答案|(?:任意|任何|任一)(?!的?(?:顺序|次序))[^。，]{0,16}(?:即可|均可|都可以)"
    r"|(?:多[个种][^。，]{0,8}答案|答案不唯一)(?![^。]*(?:最[小大后先前]|字典序))"
)


def _flowing(statement: str) -> str:
    """Emphasis leaves spaces inside Chinese sentences."""
    return re.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", " ".join(statement.split()))


def _tells_items_apart_by_order(answer: str) -> bool:
    with suppress(ValueError, TypeError):
        items = [sorted(map(repr, item)) for item in json.loads(answer)]
        return len(set(map(tuple, items))) < len(items)
    return False


def order(statement: str, answers: Sequence[str], levels: int, is_asked_for: bool) -> Order:
    """`levels` of lists are in an answer. When in doubt it is strict: a verdict names the cure."""
    text = _flowing(statement)
    if not levels or not (is_asked_for or _ANY_ORDER.search(text)):
        return Order.EXACT
    are_sets = _SETS.search(text) and not any(map(_tells_items_apart_by_order, answers))
    return Order.ANY_INSIDE_ITEMS_TOO if levels > 1 and are_sets else Order.ANY


def allows_several_answers(statement: str, answers: Sequence[str], asked_order: Order) -> str:
    """The words that say so, or ""."""
    text = re.sub(r"[^。]*误差[^。]*", "", _flowing(statement))  # on doubles, that is no news
    if all(re.fullmatch(r"true|false|-?\d+\.\d+", answer) for answer in answers):
        return ""
    is_a_number = all(re.fullmatch(r"-?\d+", answer) for answer in answers)
    may_have_others = asked_order is Order.EXACT and not is_a_number
    found = _ANY_ONE.search(text) or (may_have_others and _ANOTHER_TOO.search(text))
    return found[0] if found else ""
