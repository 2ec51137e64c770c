"""Lists of edges. An edge's first two items are its ends, and it leads from the first."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from random import Random

from .spans import Span
from .values import Value

Ends = Sequence[int]

_TRIES = 8


def path(edges: int) -> list[Ends]:
    return [(node, node + 1) for node in range(edges)]


def path_from_its_far_end(edges: int) -> list[Ends]:
    return path(edges)[::-1]


def star(edges: int) -> list[Ends]:
    return [(0, node + 1) for node in range(edges)]


def dense(edges: int) -> list[Ends]:
    return list(islice(((low, high) for high in count() for low in range(high)), edges))


def with_ends(edges: Value, ends: Iterable[Ends], first_node: int) -> Value:
    """The first edges get those ends, and keep their weights."""
    changed = [[first_node + a, first_node + b, *edge[2:]] for edge, (a, b) in zip(edges, ends)]
    return changed + edges[len(changed) :]


def joins(edges: Sequence[Ends]) -> int:
    """How many of the edges join two parts that the earlier ones leave apart."""
    leaders: dict[int, int] = {}

    def leader_of(node: int) -> int:
        while (above := leaders.get(node, node)) != node:
            leaders[node] = node = leaders.get(above, above)
        return node

    joined = 0
    for edge in edges:
        one, other = leader_of(edge[0]), leader_of(edge[1])
        if one != other:
            leaders[other], joined = one, joined + 1
    return joined


def spans_all(edges: Sequence[Ends], nodes: Span) -> bool:
    ends = Span.around([*nodes, *(edge[0] for edge in edges), *(edge[1] for edge in edges)])
    return ends == nodes and joins(edges) == nodes.size - 1


def _tree(nodes: int, random: Random) -> Iterator[Ends]:
    """Each edge leads away from node 0, which suits a directed tree too."""
    reach = random.choice([1, 3, nodes, nodes])
    for child in range(1, nodes):
        yield child - 1 - int(random.random() * min(child, reach)), child


def joined(edges: Value, nodes: Span, random: Random) -> Value:
    """With a tree on those nodes among them, as far as there are enough."""
    changed = with_ends(edges, _tree(min(nodes.size, len(edges) + 1), random), nodes.low)
    random.shuffle(changed)
    return changed


def pair_of(edge: Ends) -> tuple[int, int]:
    return (edge[0], edge[1]) if edge[0] < edge[1] else (edge[1], edge[0])


def without_repeats(edges: Value, nodes: Span, random: Random) -> Value:
    """An edge that comes again is moved, or dropped if no free place is found."""
    taken, seen, kept = set(map(pair_of, edges)), set(), []
    for edge in edges:
        for _ in range(_TRIES if pair_of(edge) in seen else 0):
            ends = pair_of([random.randint(*nodes), random.randint(*nodes)])
            if ends[0] != ends[1] and ends not in taken:
                edge = [*ends, *edge[2:]]
                taken.add(ends)
                break
        if pair_of(edge) not in seen:
            seen.add(pair_of(edge))
            kept.append(edge)
    return kept


def has_an_order(arrows: Sequence[Ends]) -> bool:
    """No way along the arrows leads back to where it began."""
    waiting, after = Counter(arrow[1] for arrow in arrows), defaultdict(list)
    for arrow in arrows:
        after[arrow[0]].append(arrow[1])
    free = [node for node in after if not waiting[node]]
    for node in free:
        for other in after[node]:
            waiting[other] -= 1
            if not waiting[other]:
                free.append(other)
    return not any(waiting.values())


def in_an_order(arrows: Value, random: Random) -> Value:
    rank: dict[int, float] = defaultdict(random.random)
    return [[*sorted(it[:2], key=rank.__getitem__), *it[2:]] for it in arrows if it[0] != it[1]]


def arrows_of(neighbours: Value) -> list[Ends]:
    return [(node, other) for node, others in enumerate(neighbours) for other in others]


def as_parents(nodes: int, random: Random) -> Value:
    return [-1, *(parent for parent, _ in _tree(nodes, random))][:nodes]
