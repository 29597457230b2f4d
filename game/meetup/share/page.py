"""The page that a host posts: plain HTML that needs no server, script or network."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from game.meetup.guessing import Tally
from game.meetup.tournament import Pairing
from game.store import ASSETS
from game.store.reading import read_text

PAGE_NAME = "index.html"


class Offer(NamedTuple):
    name: str
    summary: str
    scripted: bool
    ghost_file: str
    card_file: str


class Results(NamedTuple):
    matches: Sequence[Pairing] = ()
    champion: str = ""


def page_html(offers: Sequence[Offer], results: Results, tally: Tally) -> str:
    return Template(read_text(ASSETS / "share.html")).safe_substitute(
        ghosts="\n".join(map(_offer, offers)) or "<p>No ghost is on offer.</p>",
        bracket=_bracket(results),
        tally=_tally(tally),
    )


def name_html(name: str) -> str:
    return f"<bdi>{escape(name)}</bdi>"  # a right-to-left name must not turn its sentence round


def _offer(offer: Offer) -> str:
    card, ghost = (f"./{quote(file)}" for file in (offer.card_file, offer.ghost_file))
    about = escape(offer.summary + " Recorded from a script." * offer.scripted)
    return f"""<article>
<a href="{card}"><img src="{card}" alt="The card of {escape(offer.name)}. {about}"></a>
<h3>{name_html(offer.name)}</h3>
<p>{about}</p>
<a class="button" href="{ghost}" download="{escape(offer.ghost_file)}">Download this ghost</a>
</article>"""


def _bracket(results: Results) -> str:
    """Round by round as lists, since a tree does not fit a phone."""
    parts = ["<h2>The tournament</h2>"] if results.matches else []
    if results.champion:
        parts.append(f'<p class="champion">Champion: {name_html(results.champion)}</p>')
    for title, matches in groupby(results.matches, lambda match: match.round_name):
        parts.append(f"<h3>{title}</h3>\n<ul>{''.join(map(_match, matches))}</ul>")
    return "\n".join(parts)


def _match(match: Pairing) -> str:
    first, second = map(name_html, match.names[::-1] if match.winner else match.names)
    if match.winner is None:
        return f"<li>{first} has yet to meet {second}</li>"
    if match.forfeit:
        return f"<li>{second} forfeited, so <b>{first}</b> went through</li>"
    return f"<li><b>{first}</b> beat {second}</li>"


def _tally(tally: Tally) -> str:
    rows = "".join(
        f"<li>The {model} ghost was taken for its player in <b>{votes.fooled} of {votes.total}</b> "
        f"votes ({votes.fooled / votes.total:.0%}).</li>"
        for model, votes in tally.models.items()
        if votes.total
    )
    note = "<p>A ghost that nobody can tell from its player gets half of the votes.</p>"
    return f"<h2>Guess which one is me</h2>\n<ul>{rows}</ul>\n{note}" if rows else ""
