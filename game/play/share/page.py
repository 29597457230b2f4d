"""The page that a host posts: plain HTML that needs no server, script or network."""

from collections.abc import Sequence
from html import escape
from itertools import pairwise
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from game.play.tally import Tally
from game.play.tournament import ROUND_NAMES
from game.store.folders import ASSETS
from game.store.reading import read_text


class Offer(NamedTuple):
    name: str
    summary: str
    scripted: bool
    ghost_file: str
    card_file: str


def page_html(
    offers: Sequence[Offer], bracket: Sequence[Sequence[str | None]], tally: Tally
) -> str:
    return Template(read_text(ASSETS / "share.html")).safe_substitute(
        ghosts="\n".join(map(_offer, offers)) or "<p>No ghost is on offer.</p>",
        bracket=_bracket(bracket),
        tally=_tally(tally),
    )


def _name(name: str) -> str:
    return f"<bdi>{escape(name)}</bdi>"  # a right-to-left name must not turn its sentence round


def _offer(offer: Offer) -> str:
    card, ghost = (f"./{quote(file)}" for file in (offer.card_file, offer.ghost_file))
    about = escape(offer.summary + " Recorded from a script." * offer.scripted)
    return f"""<article>
<a href="{card}"><img src="{card}" alt="The card of {escape(offer.name)}. {about}"></a>
<h3>{_name(offer.name)}</h3>
<p>{about}</p>
<a class="button" href="{ghost}" download="{escape(offer.ghost_file)}">Download this ghost</a>
</article>"""


def _bracket(columns: Sequence[Sequence[str | None]]) -> str:
    """Round by round as lists, since a tree does not fit a phone."""
    if not columns:
        return ""
    parts = ["<h2>The tournament</h2>"]
    if champion := columns[-1][0]:
        parts.append(f'<p class="champion">Champion: {_name(champion)}</p>')
    for number, (names, winners) in enumerate(pairwise(columns), 1):
        pairs = zip(names[::2], names[1::2], winners, strict=True)
        if matches := "".join(_match(a, b, winner) for a, b, winner in pairs if a and b):
            parts.append(f"<h3>{ROUND_NAMES[len(columns) - 1 - number]}</h3>\n<ul>{matches}</ul>")
    return "\n".join(parts)


def _match(first: str, second: str, winner: str | None) -> str:
    if winner is None:
        return f"<li>{_name(first)} has yet to meet {_name(second)}</li>"
    return f"<li><b>{_name(winner)}</b> beat {_name(second if winner == first else first)}</li>"


def _tally(tally: Tally) -> str:
    rows = "".join(
        f"<li>The {model} ghost was taken for its player in <b>{votes.fooled} of {votes.total}</b> "
        f"votes ({votes.fooled / votes.total:.0%}).</li>"
        for model, votes in tally.models.items()
        if votes.total
    )
    note = "<p>A ghost that nobody can tell from its player gets half of the votes.</p>"
    return f"<h2>Guess which one is me</h2>\n<ul>{rows}</ul>\n{note}" if rows else ""
