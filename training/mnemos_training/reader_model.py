"""The reader and its input. `packages/core/src/models/trained/reader-model.ts` must encode an exchange the same."""

from dataclasses import dataclass, field

from torch import Tensor, nn

from .corpus import KINDS, Turn, window_start
from .encoder import WIDTH, Encoder
from .vocabulary import CLS, SEP, Word, first_words, last_words, words_of

LABELS = ["nothing", *KINDS.values()]
EARLIER_USER, EARLIER_ASSISTANT, USER, TOOL, REPLY = range(5)
PIECES = {"earlier": 48, "earlier turn": 36, "user": 192, "call": 40, "result": 24, "reply": 80}
MOST_CALLS = 3
POINTER_WIDTH = 32


@dataclass
class EncodedExchange:
    ids: list[int] = field(default_factory=lambda: [CLS])
    segments: list[int] = field(default_factory=lambda: [USER])
    # For each turn that is read, by its place in the session: its words, and where each one's first piece stands.
    places: dict[int, list[tuple[Word, int]]] = field(default_factory=dict)

    def add(self, turn: int, words: list[Word], segment: int) -> None:
        self.places[turn] = []
        for word in words:
            self.places[turn].append((word, len(self.ids)))
            self.ids.extend(word.ids)
        self.ids.append(SEP)
        self.segments.extend([segment] * (len(self.ids) - len(self.segments)))


def _tool_words(text: str) -> list[Word]:
    """Quotes and brackets would use up the room."""
    call, _, result = text.translate(str.maketrans('{}[]"_', "      ")).partition(" -> ")
    return first_words(words_of(call), PIECES["call"]) + first_words(words_of(f"= {result}"), PIECES["result"])


def encode_exchange(session: list[Turn], user: int, reply: int | None = None, since: int = 0) -> EncodedExchange:
    """The user's turn after those before it, from `since`; and with `reply`, the calls and the reply that follow."""
    earlier: list[tuple[int, list[Word]]] = []
    room = PIECES["earlier"]
    for index in range(user - 1, max(since, window_start(session, user)) - 1, -1):
        if session[index].role != "tool":
            words = last_words(words_of(session[index].text), min(room, PIECES["earlier turn"]))
            if not words:
                break
            room -= sum(len(word.ids) for word in words)
            earlier.insert(0, (index, words))
    encoded = EncodedExchange()
    for index, words in earlier:
        encoded.add(index, words, EARLIER_USER if session[index].role == "user" else EARLIER_ASSISTANT)
    encoded.add(user, first_words(words_of(session[user].text), PIECES["user"]), USER)
    if reply is not None:
        for index in [index for index in range(user + 1, reply) if session[index].role == "tool"][-MOST_CALLS:]:
            encoded.add(index, _tool_words(session[index].text), TOOL)
        encoded.add(reply, first_words(words_of(session[reply].text), PIECES["reply"]), REPLY)
    return encoded


class ReaderModel(nn.Module):
    """For each piece: its label, whether a span opens there, and where that span's context starts and ends."""

    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        self.label = nn.Linear(WIDTH, len(LABELS))
        self.opens = nn.Linear(WIDTH, 1)
        self.pointers = nn.Linear(WIDTH, 4 * POINTER_WIDTH)

    def forward(
        self, words: Tensor, segments: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        states = self.encoder(words, segments, padding)
        seeks_start, is_start, seeks_end, is_end = self.pointers(states).split(POINTER_WIDTH, -1)
        scale = POINTER_WIDTH**-0.5
        starts, ends = seeks_start @ is_start.transpose(1, 2) * scale, seeks_end @ is_end.transpose(1, 2) * scale
        return self.label(states), self.opens(states)[..., 0], starts, ends
