"""Equity: what hands are worth before all the cards are known.

`calculator.calculate_equity` is the entry point. It takes an `EquityQuery`, gets deals from
`runouts` (exact) or `sampling`, plays them out in `showdowns`, and adds them up in a `Tally`.
"""
