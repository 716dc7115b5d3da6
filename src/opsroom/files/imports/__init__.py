"""Reading a club's spreadsheet into rows that the engine can enter.

`tabs` makes text of a file, and `layout` finds its tables. Then `columns`, `shapes`, `sides`,
`names`, `matching` and `values` each settle one kind of thing, in that order, for `reader`. Each
makes its guesses through `decisions`, so that every guess can be shown, changed or asked about.
"""
