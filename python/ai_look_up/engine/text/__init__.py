"""Masking and quoting. It imports nothing else of the engine."""

from .quoting import (
    batch_arguments,
    both_ends,
    defused,
    excerpt,
    masked,
    one_line,
    quote,
    say,
    short_command,
    tagged,
    visible_part,
)
from .secrets import MASK, conceal, mask_key, without_key
from .values import blank, blocks_text, flatten, list_of, table_of, text_of, token_count, whole_of
