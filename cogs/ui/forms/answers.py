"""A form's answers so far, in the words in which they were asked and chosen."""

from content.translations import Translator
from render.long_lists import labels_of
from render.markup import bold, one_line, plain, tally
from render.presenter import Question
from rules.core.asking import NO, YES
from rules.core.forms import AnsweredQuestion
from rules.core.prompts import Text


def answer_line(tr: Translator, question: Question, answered: AnsweredQuestion) -> str:
    """One question with its answer in bold, such as "Which side? **Blue**"."""
    separator = " " if question.text.endswith(("?", ":", ".", "…")) else ": "
    words = _in_words(question, answered) or question.none_label or tr("(nothing)")
    return f"{plain(question.text)}{separator}{bold(words)}"


def short_answer(tr: Translator, question: Question, answered: AnsweredQuestion) -> str:
    """An answer in bold, without its question unless it would mean nothing alone."""
    words = _in_words(question, answered)
    if not words or words.isdecimal() or answered.answer in (YES, NO):
        return answer_line(tr, question, answered)
    return bold(words)


def _in_words(question: Question, answered: AnsweredQuestion) -> str:
    answer = answered.answer
    values = (answer,) if isinstance(answer, str) else answer
    if isinstance(answered.field, Text):
        return one_line(" ".join(values))
    return tally(labels_of(question.choices, values))
