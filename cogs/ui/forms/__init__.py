"""Every multi-step question, as Discord shows it. `bot/forms.py` decides what a tap does.

To give a feature a form, subclass `screen.FormScreen`. The rest of this package serves it:
`control_ids` makes the controls' ids, `fields` draws one question, `sheet_pages` draws several at
once, `answers` lists the answers so far, and `taps` is the one handler for every form's controls.
"""
