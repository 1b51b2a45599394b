"""What each seat believes, what a clue promises, and who departed from it."""

from hanabi_logs.conventions.beliefs.appraisal import Appraisal, appraise
from hanabi_logs.conventions.beliefs.convention import Profile
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.promises import Sense
from hanabi_logs.conventions.judgement import Belief, ClueJudgement, Judgement, Ruling
from hanabi_logs.conventions.judging.trial import judge
from hanabi_logs.conventions.profiles import BUILT_IN, PROFILE_NAMES, fingerprint, load_profile

__all__ = [
    "BUILT_IN",
    "PROFILE_NAMES",
    "Appraisal",
    "Belief",
    "ClueJudgement",
    "Judgement",
    "Mind",
    "Profile",
    "Ruling",
    "Sense",
    "appraise",
    "fingerprint",
    "judge",
    "load_profile",
]
