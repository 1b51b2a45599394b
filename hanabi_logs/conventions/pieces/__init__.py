"""Every convention that a profile can list, one to a file."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.pieces.ambiguous_finesse import AmbiguousFinesse
from hanabi_logs.conventions.pieces.bluff import Bluff
from hanabi_logs.conventions.pieces.chop_focus import ChopFocus
from hanabi_logs.conventions.pieces.critical_save import CriticalSave
from hanabi_logs.conventions.pieces.delayed_play import DelayedPlay
from hanabi_logs.conventions.pieces.double_finesse import DoubleFinesse
from hanabi_logs.conventions.pieces.fill_in_focus import FillInFocus
from hanabi_logs.conventions.pieces.finesse import Finesse
from hanabi_logs.conventions.pieces.five_chop_move import FiveChopMove
from hanabi_logs.conventions.pieces.five_save import FiveSave
from hanabi_logs.conventions.pieces.five_stall import FiveStall
from hanabi_logs.conventions.pieces.fix import Fix
from hanabi_logs.conventions.pieces.good_touch import GoodTouch
from hanabi_logs.conventions.pieces.hidden_finesse import HiddenFinesse
from hanabi_logs.conventions.pieces.layered_finesse import LayeredFinesse
from hanabi_logs.conventions.pieces.leftmost_focus import LeftmostFocus
from hanabi_logs.conventions.pieces.ones_order import OnesOrder
from hanabi_logs.conventions.pieces.order_chop_move import OrderChopMove
from hanabi_logs.conventions.pieces.play_clue import PlayClue
from hanabi_logs.conventions.pieces.playable_save import PlayableSave
from hanabi_logs.conventions.pieces.prompt import Prompt
from hanabi_logs.conventions.pieces.reverse_finesse import ReverseFinesse
from hanabi_logs.conventions.pieces.sarcastic_discard import SarcasticDiscard
from hanabi_logs.conventions.pieces.scream_discard import ScreamDiscard
from hanabi_logs.conventions.pieces.self_finesse import SelfFinesse
from hanabi_logs.conventions.pieces.stall import Stall
from hanabi_logs.conventions.pieces.strike_reset import StrikeReset
from hanabi_logs.conventions.pieces.trash_chop_move import TrashChopMove
from hanabi_logs.conventions.pieces.two_save import TwoSave

# In order of precedence: where two pieces answer the same hook, the earlier one decides.
PIECES: tuple[Convention, ...] = (
    FillInFocus(),
    ChopFocus(),
    LeftmostFocus(),
    OnesOrder(),
    Fix(),
    TrashChopMove(),
    FiveStall(),
    FiveChopMove(),
    Stall(),
    PlayClue(),
    FiveSave(),
    CriticalSave(),
    TwoSave(),
    PlayableSave(),
    DelayedPlay(),
    Prompt(),
    Finesse(),
    ReverseFinesse(),
    DoubleFinesse(),
    SelfFinesse(),
    Bluff(),
    LayeredFinesse(),
    HiddenFinesse(),
    AmbiguousFinesse(),
    GoodTouch(),
    OrderChopMove(),
    SarcasticDiscard(),
    ScreamDiscard(),
    StrikeReset(),
)
