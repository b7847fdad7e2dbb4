"""Words for views, events and refusals, in Discord's markdown."""
