"""Anno Domini 1666's reasons for a refusal."""

from content.translations import N_

WORDING = {
    "archenemy.complication_first": N_("This turn's complication is not settled yet."),
    "archenemy.exempt": N_("{name} cannot be the target."),
    "archenemy.not_yours": N_("That test is for the target's own player to report."),
    "archenemy.team_size": N_("This scenario ({name}) is for a Team of at most {most}."),
    "archenemy.twice": N_("{name} was the last target, and cannot be named twice running."),
    "band.dear": N_(
        "The Archenemy may begin with one character costing 8 or 9, and no dearer ({names})."
    ),
    "band.own_hero": N_("One of your heroes must be of your faction ({faction})."),
    "band.chaotic": N_("{name} is chaotic, which this faction ({faction}) does not allow."),
    "band.commoners": N_("Commoners: {count} chosen, with slots for {limit} ({names})."),
    "band.contacts": N_(
        "Contacts: {needed} needed ({names}), and the rest of the band has {held}."
    ),
    "band.empty": N_("The band is empty. Choose at least one character."),
    "band.evil": N_("{name} is evil, which this faction ({faction}) does not allow."),
    "band.gold": N_("The band costs {gold} gold, and the limit is {limit}."),
    "band.good": N_("{name} is good, which this faction ({faction}) does not allow."),
    "band.heroes": N_("Heroes: {count} chosen, with slots for {limit} ({names})."),
    "band.lawful": N_("{name} is lawful, which this faction ({faction}) does not allow."),
    "band.leader": N_("The faction's leader is missing."),
    "band.locked": N_("Your band is locked. Unlock it to change it."),
    "band.obligatory": N_("Obligatory characters are missing."),
    "band.outsiders": N_(
        "Mercenaries and Viennese are {count} of {size}, and may be at most half of this "
        "faction's band."
    ),
    "band.pool": N_("{name}: {wanted} chosen, and your pool has {held}."),
    "band.too_many": N_("Characters: {count} chosen, and the limit is {limit}."),
    "band.copies": N_("{card}: {count} taken, and a band can have {limit}."),
    "band.doubtful": N_(
        "By our stand-in values this band is illegal, for the reasons above. Go back and change "
        "it, or, if your real cards allow it, say so."
    ),
    "band.gold_limit": N_("A battle's gold limit is between {least} and {most}."),
    "band.how_many": N_("“{typed}” does not say how many. Write it like this: 2x {name}."),
    "band.loose_card": N_("“{typed}” is equipment. Join it to whoever carries it with a +."),
    "band.no_skill": N_("{name} lacks the skill for this weapon ({card})."),
    "band.said_twice": N_(
        "“{typed}” contradicts an earlier line. Give one faction, scenario, side and gold limit."
    ),
    "band.stray_number": N_(
        "I cannot tell what “{typed}” counts. Write it like this: 2x Dragoon, or 45 gold."
    ),
    "band.kit_full": N_("{name} has two cards of extra equipment already, which is the most."),
    "band.kreuzers": N_("Kreuzers: {spent} spent, and the band has {limit}."),
    "band.misspelt": N_("I found nothing called “{typed}”. Did you mean: {name}?"),
    "band.natural": N_("{card} cannot be attached to a Natural weapon ({name})."),
    "band.no_draft": N_(
        "No game is waiting for your band. Start one with `/scenario new`, or build a band "
        "outside any game with `/band new`."
    ),
    "band.no_weapon": N_("{name} has no weapon that this card fits ({card})."),
    "band.not_human": N_("{name} is not human, and this card is for humans only ({card})."),
    "band.promoted": N_("Promoted characters ({names}) are only for battles, if both agree."),
    "band.promotions": N_("A band has at most two veterans and one sergeant."),
    "band.shelf_full": N_("You can keep {limit} bands. Delete one first, from `/band list`."),
    "band.unknown": N_("You have no saved band like that, or more than one. See `/band list`."),
    "band.unread": N_("“{typed}” is no character, equipment, faction or scenario that I know."),
    "campaign.act_over": N_("That Act was already over."),
    "campaign.between_acts": N_("This can be done only between Acts."),
    "campaign.busy": N_("One of these players is in another Act, or has none left to play."),
    "campaign.cannot_link": N_(
        "Only a guest can be linked, and only to a member who is not yet playing."
    ),
    "campaign.experience": N_("A promotion takes {needed} experience, and there is {held}."),
    "campaign.full": N_("This campaign has its {limit} players."),
    "campaign.no_player": N_(
        "Nobody in this campaign is called “{typed}”, or several are. Choose a suggestion."
    ),
    "campaign.both_sides": N_("These cannot have fought on both sides: {names}."),
    "campaign.disbanded": N_("{name} was disbanded, and cannot be fielded unless drafted again."),
    "campaign.link_self": N_(
        "This guest has already been paired, so another organiser must give you their place."
    ),
    "campaign.opponent_full": N_(
        "Your opponent has reached the limit of {most} open games on this server."
    ),
    "campaign.own_opponent": N_("You cannot act for your own opponent. Another organiser can."),
    "campaign.several": N_("“{typed}” could be more than one campaign. Choose a suggestion."),
    "campaign.too_dear": N_("{name} costs 8 or more, and so takes no part in an adventure."),
    "campaign.not_promoted": N_("{name} had not been promoted."),
    "campaign.opening_act": N_(
        "The Act must be one that this campaign has, and only earlier Acts can have been won."
    ),
    "campaign.opening_late": N_(
        "This player already has results here. Use **Organise** on your sheet to adjust or amend."
    ),
    "campaign.opening_opponent": N_("Results need an opponent, who must be another player."),
    "campaign.opening_results": N_(
        "Give at most two results, as win, loss or draw, and only for an Act that is still open."
    ),
    "campaign.organiser_only": N_(
        "Only an organiser, or whoever started the campaign, can do that."
    ),
    "campaign.promoted_once": N_("A character is promoted only once."),
    "campaign.scenario": N_("This scenario ({name}) was not the one to play then."),
    "campaign.sides": N_("The story gave the players the other sides."),
    "campaign.story_acts": N_(
        "The story always has two Acts and a finale. Leave out the number of Acts."
    ),
    "campaign.unknown": N_("I found no such campaign on this server. `/campaign new` starts one."),
    "campaign.waiting": N_("A game of this Act is in progress, or a result waits to be confirmed."),
    "draft.bid_too_high": N_("That is more than you can spare, which is {limit}."),
    "draft.faction_taken": N_("Your opponent has taken this faction ({faction}). Choose another."),
    "draft.gold_in_adventure": N_(
        "Gold only limits the bands of a battle. Choose a battle scenario, or leave out the gold."
    ),
    "draft.not_on_table": N_("That character is not on the table. Pick another."),
    "event.empty": N_("All 24 event cards have been drawn. Use `/event shuffle` to put them back."),
    "event.moved_on": N_(
        "The deck has been used since that card, so nothing was drawn. "
        "Use the newest button, or `/event draw`."
    ),
    "event.no_such_card": N_(
        "“{typed}” is not an event card. Type a numeral from I to XXIV, or a number from 1 to 24."
    ),
    "event.shuffled_for_you": N_("This game's deck is reshuffled for you at the end of each turn."),
    "event.which_game": N_("You have several games here. Draw from the panel of the one you mean."),
    "scenario.arrivals_first": N_(
        "Reinforcements are due. Bring them in, or report no free square."
    ),
    "scenario.captive": N_("{name} is a captive, and cannot act until freed."),
    "scenario.conspicuous": N_("{name} is not Inconspicuous here."),
    "scenario.dead": N_("{name} is dead, and takes no further part."),
    "scenario.ended": N_("The game has reached its end. Count the score, or undo the last report."),
    "scenario.faithful": N_("{name} has Faith, and will not disturb the dead."),
    "scenario.good": N_("{name} is good, and will not disturb the dead."),
    "scenario.lawful": N_("{name} is lawful, and will not disturb the dead."),
    "scenario.no_hero": N_("{name} is a commoner, and this takes a hero."),
    "scenario.no_item": N_("That item is not on the board for anybody to take."),
    "scenario.no_marker": N_("{name} needs an Inconspicuous marker for this."),
    "scenario.no_ring": N_("{name} does not have the true ring."),
    "scenario.no_round": N_("{name} is not a guard, or has already moved this turn."),
    "scenario.no_way": N_("This scenario does not let that figure leave that way."),
    "scenario.not_begun": N_("The first turn has not begun. Finish the set-up first."),
    "scenario.not_wanted": N_("{name} cannot be captured in this scenario."),
    "scenario.nothing_hidden": N_("There is nothing left to search for."),
    "scenario.off_board": N_("{name} is not on the board."),
    "scenario.one_captive": N_("There can be only one captive at a time."),
    "scenario.real_cards": N_("This game uses your real event cards, so draw from your own deck."),
    "scenario.wrong_side": N_("{name} is not on a side that can do this."),
    "summons.discard_first": N_("Discard down to {limit} event cards first."),
    "summons.mixed": N_(
        "These suits mix two languages, so I cannot tell which “{typed}” is. Write it out."
    ),
    "summons.only_thug": N_("A pair summons only a Thug."),
    "summons.too_dear": N_("{name} costs more than the {limit} gold that this combination buys."),
    "summons.too_many": N_("That is more than {limit} cards, which no hand can hold."),
    "summons.twice": N_("The deck has only one of this card: “{typed}”."),
    "summons.unread": N_(
        "I cannot read “{typed}” as an event card. Give a rank from 9 to ace and a suit, as in "
        "J♥, Js or 10 of clubs."
    ),
}
# Kept apart, because the record of an overruled check gives the cause alone.
WAYS_OUT = {
    "band.chaotic": N_("Leave them out."),
    "band.commoners": N_("Leave some out."),
    "band.contacts": N_("Add a character with Contacts, or leave out one who needs them."),
    "band.evil": N_("Leave them out."),
    "band.gold": N_("Leave somebody out."),
    "band.good": N_("Leave them out."),
    "band.heroes": N_("Leave some out. A commoner costing 5 or more counts as a hero here."),
    "band.kreuzers": N_("Take some equipment away."),
    "band.lawful": N_("Leave them out."),
    "band.leader": N_("Add {name}."),
    "band.obligatory": N_("Add: {names}."),
    "band.outsiders": N_("Swap some for your own characters."),
    "band.too_many": N_("Leave some out."),
}
