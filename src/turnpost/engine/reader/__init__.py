"""Reads orders as people write them, by the verbs of any game.

Start at `posts`. A post is split into `terms`, and then read by its cues:

    cues       each term gets one sense, by the words in `action_words` and `story_words`
    sentences  speech and stat lines are set aside, and the rest is cut into clauses
    scanning   each clause gives `intents`: see `clause_intents`, `subjects`, `targets`, `weighing`
    merging    the `story`, the OOC text and the rolls become one list of actions
    proposals  the gaps and the `pasted_rolls` are filled in, which gives an order or a question

In a fight with places, `place_text` finds their names, `movement` finds the phrases that lead
somewhere, `destinations` settles or asks where, and `approach` adds the run that a blow needs.

A reading is sure only if every word has a place in it, and it raises none of the `doubts`.
`pipeline` tests that, and is also what a game's `read_order` calls:

    grammar    each term gets one meaning, and a place in a clause (see `clauses` and `english`)
    joining    clauses with no verb are joined to their neighbours
    actions    each clause becomes actions, with their weapons and pasted rolls

Every stage knows only what `context` lets this fighter name. `threads` reads a pasted page, and
`speakers` decides whose each passage of it is.
"""

from turnpost.engine.reader.posts import answer_question, read_post
from turnpost.engine.reader.reading import Answer, Reading

__all__ = ["Answer", "Reading", "answer_question", "read_post"]
