"""What a long journey adds: supplies, weather, watches, headings, places and getting lost.

These rules pass no time. The clock wakes them, or a march calls on them.
"""
