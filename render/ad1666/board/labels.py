"""The labels of the moves by post, of their questions and of their answers."""

from content.translations import N_

VERBS = {
    "follow": N_("Follow my orders"),
    "deploy_rest": N_("Place the rest for me"),
    "reply": N_("Answer"),
    "drop_query": N_("Close the question"),
    "wait": N_("Nobody enters now"),
    "thug": N_("Bring the Thug in"),
    "declare": N_("Declare the outcome"),
    "stand": N_("Do not reinforce"),
    "reinforce": N_("Reinforce from my hand"),
    "modify": N_("Modifier"),
    "cede": N_("Let the other side go first"),
    "pick_up": N_("Pick up"),
    "done": N_("End activation"),
    "door": N_("Door"),
    "call_test": N_("Test or attack"),
    "narrate": N_("Narrate"),
    "orders": N_("Standing orders…"),
    "cards": N_("Cards…"),
    "report": N_("Report…"),
    "query": N_("Ask the other side"),
    "amend": N_("Correct the board"),
    "push": N_("Push, retreat or move a neutral"),
    "counter": N_("Counters and states"),
    "flee": N_("A figure flees or retreats off the board"),
    "flip": N_("Turn up my deck's top card"),
    "flip_magic": N_("Turn up a magic card"),
    "draw_one": N_("Draw one more card"),
    "throw_away": N_("Discard from my hand"),
    "shuffle": N_("Reshuffle a deck"),
    "queue_move": N_("Queue a move"),
    "queue_stay": N_("Queue figures to stay put"),
    "set_aside": N_("Set a card aside"),
    "never_reinforce": N_("Do not reinforce while I am away"),
    "set_alarm": N_("How near an enemy cancels the queue"),
    "withdraw": N_("Withdraw an order"),
    "fix_square": N_("A figure's square"),
    "fix_lying": N_("An item's square"),
    "fix_door": N_("A door or a weakened wall"),
    "fix_activated": N_("Whether a figure has activated"),
    "fix_acting": N_("The other side activates next"),
    "fix_test": N_("Drop a test"),
}
# By a field's name, or by its verb and name.
QUESTIONS = {
    "what": N_("What do you want to do?"),
    "deploy.figure": N_("Place a figure"),
    "rank.figure": N_("Plan where a figure goes"),
    "activate.figure": N_("Activate a figure"),
    "column": N_("Which column?"),
    "move.column": N_("Move: which column?"),
    "square": N_("Which square?"),
    "to": N_("To which square?"),
    "second_square": N_("And the stall's other square?"),
    "captive_square": N_("Where does the captive go?"),
    "terrain": N_("Place a piece of terrain"),
    "door": N_("Which door or wall?"),
    "how": N_("What is done to it? Make any test first."),
    "became": N_("What is it now?"),
    "line": N_("A line of narration"),
    "purpose": N_("What kind of test?"),
    "tester": N_("Who takes the test?"),
    "target": N_("Against whom?"),
    "opposed": N_("Does the target play a card too?"),
    "melees": N_("Tick every melee that is fought"),
    "contest": N_("Which test?"),
    "first_card": N_("Play a card face down: {test}"),
    "experience": N_("Spend experience for +1?"),
    "added": N_("Reinforce with which cards?"),
    "verdict": N_("By your rulebook, how did it go?"),
    "test_modifier": N_("Your side's modifier, in all"),
    "excess": N_("Discard down to the hand limit"),
    "thrown": N_("Which cards?"),
    "deck": N_("Which deck?"),
    "use": N_("What is the card for?"),
    "aside": N_("Which card? Those set aside are played in turn."),
    "staying": N_("Who stays put?"),
    "alarm": N_("Within how many squares of the figure or its goal?"),
    "withdrawn": N_("Which order?"),
    "counter": N_("Which counter?"),
    "name": N_("The counter's name"),
    "count": N_("How many? 0 removes it."),
    "query": N_("Your question"),
    "reply": N_("Your answer"),
    "note": N_("Why? This note is logged"),
}
ANSWERS = {
    "how.opened": N_("Opened"),
    "how.shut": N_("Shut"),
    "how.unlocked": N_("Opened with a key, or picked"),
    "how.forced": N_("Forced"),
    "target.none": N_("Nobody: against a difficulty"),
    "verdict.tie": N_("A tie"),
    "verdict.passed": N_("Passed"),
    "verdict.failed": N_("Failed"),
    "counter.new": N_("Another, which I name"),
    "withdrawn.queue": N_("The queued activations"),
    "withdrawn.aside": N_("The cards set aside"),
    "withdrawn.never_reinforces": N_("Do not reinforce"),
    "withdrawn.deployment": N_("The planned deployment"),
    "withdrawn.deploys_the_rest": N_("Place the rest for me"),
}
LESSONS = {
    "post.rank": N_(
        "Figures are placed in turn. Plan all of yours now, and they go on without waiting for you."
    ),
    "post.move": N_(
        "Choose a column and then a square, or type `/move`. Distances are advice. Your opponent "
        "is pinged once, when you end the activation."
    ),
    "post.tests": N_(
        "Cards go down face down and turn up together. You add them up by your rulebook, declare "
        "the outcome, and report any wounds."
    ),
    "post.orders": N_(
        "**Standing orders** save days of waiting: queue your next activations, and set a card "
        "aside for initiative and for defence."
    ),
}
