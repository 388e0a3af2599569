"""What single games add to the studio, one package each. All else in the studio names no game.

A package defines `GAME`, a `StudioGame`. Its other half, `page/games/NAME/index.js`, exports `controls`, `places` and
`styles`. A control shows its field's `value` and `remarks`, and hands a new value to `propose` in `drafts.js`.
"""
