"""What counted in this period's fighting, as self-play found it."""

from typing import Final

from gridnav.engine.doctrine import Doctrine

DOCTRINE: Final = Doctrine(
    fire=0.16,
    caution=0.018,
    threat=0.15,
    danger=0.014,
    risk=1.5,
    frailty=0.6,
    urgency=1.2,
    pull=0.01,
    company=0.05,
    delay=0.036,
    zone=0.18,
    duty=1.7,
    swing=0.24,
    cripple=0.1,
    numbers=0.03,
    strength=1.3,
    readiness=0.7,
    upper_hand=0.1,
    turns_ahead=1,
)
