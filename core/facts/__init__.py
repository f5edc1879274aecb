"""What happened, in figures. An event carries one of these beside its sentence.

The journal, the recap, the totals and the players' copy read these. Only people read sentences.
Every tag and field name in this package is part of the file format.
"""

from core.facts.party import PartyFact
from core.facts.timers import TimerFact
from core.facts.travel import TravelFact

Fact = PartyFact | TimerFact | TravelFact
