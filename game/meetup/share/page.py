"""The page that a host posts: plain HTML that needs no server, script or network."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from game.fighter import TICKS_PER_SECOND
from game.ghost.library import SUFFIX
from game.meetup.guessing import Tally
from game.meetup.tournament import Pairing
from game.store import ASSETS, file_stem
from game.store.reading import read_text

PAGE_NAME = "index.html"
FILM_FRAMES = 45
TICKS_A_FRAME = 4


class Offer(NamedTuple):
    """One ghost's entry on the page."""

    name: str
    summary: str
    scripted: bool

    def file(self, suffix: str) -> str:
        return file_stem(self.name) + suffix


class Results(NamedTuple):
    """A tournament's matches and champion, for the page."""

    matches: Sequence[Pairing] = ()
    champion: str = ""


def page_html(
    offers: Sequence[Offer], tournaments: Sequence[Results], tally: Tally, link: str | None = None
) -> str:
    source = f'<a href="{escape(link)}">{escape(link)}</a>' if link else "your host"
    return Template(read_text(ASSETS / "share.html")).safe_substitute(
        film=f"{FILM_FRAMES * TICKS_A_FRAME / TICKS_PER_SECOND}s steps({FILM_FRAMES}, jump-none)",
        source=source,
        ghosts="\n".join(map(_offer, offers)) or "<p>No ghost is on offer.</p>",
        bracket="\n".join(_brackets(tournaments)),
        tally=_tally(tally),
    )


def name_html(name: str) -> str:
    return f"<bdi>{escape(name)}</bdi>"  # a right-to-left name must not turn its sentence round


def _offer(offer: Offer) -> str:
    film, card, ghost = (f"./{quote(offer.file(kind))}" for kind in (".jpg", ".png", SUFFIX))
    about = escape(offer.summary)
    if offer.scripted:
        about += " Recorded from a script."
    return f"""<article>
<img src="{film}" loading="lazy" alt="The ghost of {escape(offer.name)}, fighting">
<h3>{name_html(offer.name)}</h3>
<p>{about} <a href="{card}">See its card.</a></p>
<a class="button" href="{ghost}" download="{escape(offer.file(SUFFIX))}">Download this ghost</a>
</article>"""


def _brackets(tournaments: Sequence[Results]) -> Iterator[str]:
    for number, results in enumerate(tournaments, 1):
        title = "The tournament" if len(tournaments) == 1 else f"Tournament {number}"
        yield _bracket(title, results)


def _bracket(heading: str, results: Results) -> str:
    """Write the bracket round by round as lists, since a tree does not fit a phone."""
    parts = [f"<h2>{heading}</h2>"]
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


_FOOLED = {
    "recall": "The recall ghost was taken for its player",
    "classic": "The classic ghost was taken for its player",
    "pairs": "Two masked ghosts were taken for each other",
}


def _tally(tally: Tally) -> str:
    rows = "".join(
        f"<li>{_FOOLED[contest]} in <b>{votes.fooled} of {votes.total}</b> "
        f"votes ({votes.fooled / votes.total:.0%}).</li>"
        for contest, votes in tally.models.items()
        if votes.total
    )
    note = "<p>Guessing blindly would come to half of the votes.</p>"
    return f"<h2>Guess which one is me</h2>\n<ul>{rows}</ul>\n{note}" if rows else ""
