"""What the parent's phone asks that is not a move. Start at `household.Household`.

A function that takes `home` and is named in `mqtt.requests` answers that request. It may raise BadInput or Refused.
"""
