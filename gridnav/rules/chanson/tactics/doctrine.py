"""What counted in this period's fighting, as self-play found it."""

from typing import Final

from gridnav.engine.doctrine import Doctrine

DOCTRINE: Final = Doctrine(
    fire=0.5,
    caution=0.13,
    threat=0.26,
    danger=0.04,
    risk=1.2,
    frailty=1.3,
    urgency=1.0,
    pull=0.036,
    company=0.002,
    close_order=0.05,
    delay=0.02,
    zone=0.65,
    duty=1.5,
    swing=0.093,
    cover=0.8,
    strength=1.3,
    readiness=0.54,
    upper_hand=0.5,
    turns_ahead=1,
    steady_trials=16,
)
