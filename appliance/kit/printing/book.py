"""A won game's picture book as a PDF: page by page, or as sheets to fold."""

from collections.abc import Mapping, Sequence
from unicodedata import normalize

from appliance.book.pages import BookPage, Sentence, pages_of
from appliance.errors import BadInput, suggest
from appliance.kit.printing.fonts import direction_mark
from appliance.kit.printing.pen import LINE_SPACING, PAPERS, Pen
from appliance.locales.messages import Messages
from appliance.referee.game import Game

MAX_NAME_CHARACTERS = 40
_WIDTH, _HEIGHT = PAPERS["a4"].long_mm / 2, PAPERS["a4"].short_mm
_MARGIN = 14
_PICTURE = _WIDTH - 2 * _MARGIN
_TITLE_SIZE, _TEXT_SIZE = 9.5, 6.4


def book_pdf(pen: Pen, game: Game, named: Sequence[str], *, booklet: bool) -> bytes:
    """Return the book's PDF. Each of `named` is PIECE=NAME, as typed. Raises BadInput."""
    names, (*pages, last) = _names(game, named, pen.words), pages_of(game)
    spares = [BookPage((Sentence("book-draw-here", ()),), ())] * (-(len(pages) + 1) % 4 * booklet)
    pages += [*spares, last]
    for side in folded(len(pages)) if booklet else [(number,) for number in range(len(pages))]:
        with pen.page(_WIDTH * len(side), _HEIGHT):
            for half, number in enumerate(side):
                with pen.at((half * _WIDTH + _MARGIN, _MARGIN)):
                    _print_page(pen, pages[number], names, _TEXT_SIZE if number else _TITLE_SIZE)
    return pen.pdf(worded(pages[0].sentences[0], names, pen.words))


def folded(count: int) -> list[tuple[int, ...]]:
    """Return the left and the right page of each side, from the outside in."""
    return [(side, count - 1 - side) if side % 2 else (count - 1 - side, side) for side in range(count // 2)]


def worded(sentence: Sentence, names: Mapping[int, str], words: Messages) -> str:
    """Return the sentence with its names, each between marks so that a right-to-left one reorders nothing else."""
    people, mark = len(sentence.who), direction_mark(words("book-draw-here"))
    listed = dict(zip("abcd", (mark + names[seat] + mark for seat in sentence.who), strict=False))
    who = words("book-names", people=people, **listed)
    return words(sentence.message, who=who, people=people, times=sentence.times)


def _names(game: Game, named: Sequence[str], words: Messages) -> dict[int, str]:
    """Return each seat's name. A child who is not named goes by her piece."""
    seats = {game.board.layout.pieces[player.seat]: player.seat for player in game.position.players}
    names = {seat: words(f"piece-{piece}") for piece, seat in seats.items()}
    if friend := game.position.friend:
        names[friend.player.seat] = words("player-light")
    for piece, _, typed in (each.partition("=") for each in named):
        piece, name = piece.strip().lower(), " ".join(normalize("NFC", typed).split())
        if piece not in seats:
            raise BadInput(f'--name: no piece "{piece[:40]}" played. Write PIECE=NAME. {suggest(piece, seats)}')
        if not 0 < len(name) <= MAX_NAME_CHARACTERS:
            raise BadInput(f"--name: write {piece}=NAME, with a name of 1 to {MAX_NAME_CHARACTERS} characters.")
        names[seats[piece]] = name
    return names


def _print_page(pen: Pen, page: BookPage, names: Mapping[int, str], size: float) -> None:
    with pen.at((0, 0), _PICTURE / 100, clip=(0, 0, 100, 100)):
        for figure in page.figures:
            pen.picture(figure.picture, (figure.x, figure.y), figure.width)
    pen.box((0, 0, _PICTURE, _PICTURE), None, "#d3ad6e", width=0.8)
    _print_words(pen, [worded(sentence, names, pen.words) for sentence in page.sentences], size)


def _print_words(pen: Pen, paragraphs: Sequence[str], size: float) -> None:
    """Centered under the picture, and made smaller until they fit."""
    baselines, y = [], _PICTURE + 6 - 0.4 * size
    for paragraph in paragraphs:
        y += 0.4 * size
        for line in pen.fonts.wrapped(paragraph, _PICTURE / size):
            baselines.append((line, y := y + LINE_SPACING * size))
    if y > _HEIGHT - 2 * _MARGIN:
        _print_words(pen, paragraphs, size * 0.95)
        return
    for line, y in baselines:
        pen.text(line, (_PICTURE / 2, y), size, within=_PICTURE, bold=True)
