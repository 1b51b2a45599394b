"""What each seat believes, and what each move means, under a team's conventions."""

from hanabi_logs.conventions.model.correction import Correction
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.profiles import BUILT_IN, PROFILE_NAMES, fingerprint, load_profile
from hanabi_logs.conventions.reader.appraisal import Appraisal, appraise
from hanabi_logs.conventions.reader.stepping import mind_of

__all__ = [
    "BUILT_IN",
    "PROFILE_NAMES",
    "Appraisal",
    "Correction",
    "Interpretation",
    "Mind",
    "Profile",
    "Purpose",
    "appraise",
    "fingerprint",
    "load_profile",
    "mind_of",
]
